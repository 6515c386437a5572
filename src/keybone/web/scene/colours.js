// The colour of each side at a table.
import { sidesOf } from "../game/rules.js";

/** The colours that are least alike come first. */
const SPARE_COLOURS = [0, 1, 3, 2];
/** What each colour of css/tokens.css looks like from across a table. */
const HUES = ["blue", "red", "blue", "green", "red", "green", "red", "blue"];

/** A side has the colour of one of its players, unless an earlier side has it or, with only two sides, one like it.
 * Otherwise it gets a spare one.
 * @param {{ game: string, seats: { name: string | null, colour?: number | null }[] }} view @param {number} seat */
export function colourOf({ game, seats }, seat) {
  const sides = sidesOf(game, seats.length);
  /** @type {(number | null | undefined)[]} */
  const colours = [];
  /** @param {number | null | undefined} colour */
  const isFree = (colour) => typeof colour === "number" && !colours.includes(colour);
  /** @param {number | null | undefined} colour */
  const standsOut = (colour) =>
    isFree(colour) && colours.every((other) => HUES[other ?? -1] !== HUES[colour ?? -1]);
  for (const side of sides)
    colours.push(side.map((member) => seats[member].colour).find(sides.length > 2 ? isFree : standsOut));
  for (const at of sides.keys()) colours[at] ??= SPARE_COLOURS.find(standsOut) ?? SPARE_COLOURS.find(isFree);
  return colours[sides.findIndex((side) => side.includes(seat))];
}
