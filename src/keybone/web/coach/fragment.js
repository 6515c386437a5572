// A whole hand written into an address's fragment, so that a link to it needs nothing stored anywhere.
import { GAMES, SEAT_LETTERS } from "../game/rules.js";
import { characters, tidyName, toldApart } from "../lib/names.js";
import { isDetail } from "../ui/record-title.js";
import { MAX_NAME } from "../wire/constants.js";

/** @typedef {import("./types.js").Position} Position */
/** @typedef {Record<string, string | number | null | undefined>} Fields for an address's fragment */

// In an address's own letters. The server makes a QR code for up to 1,500.
const NAME_ROOM = 180;
const TITLE_ROOM = 360;

/** @param {string[]} tiles */
const packTiles = (tiles) => tiles.join("").replaceAll("-", "");

/** @param {string} text */
const unpackTiles = (text) => text.match(/..?/g)?.map(unpackMove) ?? [];

/** @param {string} move */
const unpackMove = (move) => move.replace(/^(\d)(\d)/, "$1-$2");

/** @param {string | null} text */
const items = (text) => (text ? text.split(".") : []);

/** @param {string[]} moves */
const packMoves = (moves) => moves.join(".").replaceAll("-", "");

/** @param {string | null} text */
const unpackMoves = (text) => items(text).map(unpackMove);

export const readFragment = () => new URLSearchParams(location.hash.slice(1));

/** Fields that are empty are left out. @param {Fields} fields */
export function fragmentOf(fields) {
  const given = Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]);
  const text = String(new URLSearchParams(given.filter(([, value]) => value)));
  return text && `#${text}`;
}

/** A whole number from the fragment, if it is in range. @param {string} name @param {number} least @param {number} most */
export function numberIn(name, least, most) {
  const value = Number(readFragment().get(name) || Number.NaN);
  return Number.isInteger(value) && value >= least && value <= most ? value : undefined;
}

/** @param {Position} position @param {import("../scene/view.js").Cast} cast @param {number[]} byBot */
export const packHand = (position, cast, title = "", byBot = []) => ({
  game: position.game,
  rules: position.rules.join("."),
  hand: position.played + 1,
  score: position.score?.some(Boolean) ? position.score.join(".") : null,
  worth: position.worth > 1 ? position.worth : null,
  poser: position.poser,
  deal: position.racks.map(packTiles).join("."),
  boneyard: packTiles(position.boneyard),
  play: packMoves(position.moves),
  stood: byBot.join("."),
  ...Object.fromEntries(
    cast.seats.map(({ name }, seat) => [SEAT_LETTERS[seat].toLowerCase(), name && shortened(name)]),
  ),
  title: shortTitle(title),
});

/** The address of a hand that needs no table or record.
 * @param {{ position: Position, cast: import("../scene/view.js").Cast, title?: string, byBot?: number[] }} hand @param {Fields} fields */
export const linkTo = ({ position, cast, title, byBot }, fields = {}, page = "") =>
  `/review/hand${page}${fragmentOf({ ...packHand(position, cast, title, byBot), ...fields })}`;

/** As many of the first parts as an address has room for. @param {string[]} parts @param {number} room */
function fitting(parts, room) {
  let used = 0;
  return parts.filter((part) => {
    used += String(new URLSearchParams({ "": part })).length - 1;
    return used <= room;
  });
}

/** @param {string} name */
const shortened = (name) => fitting(characters(name).slice(0, MAX_NAME), NAME_ROOM).join("");

/** Where it is too long, the date and the like go first, and the end is cut off. @param {string} title */
function shortTitle(title) {
  if (fitting([title], TITLE_ROOM).length) return title;
  const lines = title.split("\n");
  const text = [...lines.filter(isDetail), ...lines.filter((line) => !isDetail(line))].join("\n");
  return fitting(characters(text.slice(0, 2 * TITLE_ROOM)), TITLE_ROOM).join("");
}

/** The hand in the fragment, if there is one. The server is the judge of whether it could be played. */
export function unpackHand() {
  const fields = readFragment();
  const [game, deal, poser] = ["game", "deal", "poser"].map((name) => fields.get(name));
  if (!game || !GAMES.includes(game) || !deal) return null;
  /** @type {Position} */
  const position = {
    game,
    rules: items(fields.get("rules")),
    played: Number(fields.get("hand") ?? 1) - 1,
    score: fields.has("score") ? items(fields.get("score")).map(Number) : null,
    worth: Number(fields.get("worth") ?? 1),
    poser: poser ? Number(poser) : null,
    racks: items(deal).map(unpackTiles),
    boneyard: unpackTiles(fields.get("boneyard") ?? ""),
    moves: unpackMoves(fields.get("play")),
  };
  const letters = [...SEAT_LETTERS].slice(0, position.racks.length);
  return {
    position,
    players: toldApart(
      letters.map((letter) => shortened(tidyName(fields.get(letter.toLowerCase()) ?? "")) || letter),
    ),
    title: shortTitle(fields.get("title") ?? ""),
    byBot: items(fields.get("stood")).map(Number),
  };
}
