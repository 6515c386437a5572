// Proves where a hidden tile cannot be, and where it must be.
//
// Beyond the clues there are two ways to know, and both count a hand. Either a player may have only as many tiles as
// they hold, or the tiles that nobody else may have fill their hand. With three hidden hands at most, Hall's marriage
// theorem says that there is no third way. So whatever is not proved here is not certain.
import { suit } from "../game/reading.js";
import { isTile } from "../game/tiles.js";
import { rulesOut } from "./clues.js";

/** @typedef {import("./clues.js").Place} Place */
/** @typedef {import("./types.js").Clue} Clue */
/** @typedef {import("./types.js").Step} Step */

/** The steps that count a hand. */
export const COUNTING = ["takes-all", "full"];

/** A few clues that between them rule out all these tiles. Of two that do as much, the later is taken.
 * @param {Clue[]} clues @param {string[]} tiles @returns {Clue[]} */
function fewClues(clues, tiles) {
  if (!tiles.length) return [];
  /** @param {Clue} clue */
  const spared = (clue) => tiles.filter((tile) => !rulesOut(clue, tile));
  const best = clues.reduce((best, clue) => (spared(clue).length <= spared(best).length ? clue : best));
  return [...fewClues(clues, spared(best)), best].sort((a, b) => a.at - b.at);
}

/** @param {Place} place @param {string[]} tiles those that its clues allow are left unproved */
const barring = ({ clues, may }, tiles) =>
  fewClues(
    clues,
    tiles.filter((tile) => !may.includes(tile)),
  );

/** @param {Place[]} places */
const hiddenIn = (places) => [...new Set(places.flatMap(({ may }) => may))].sort();

/** @param {Place} place */
const takesAll = ({ may, count }) => may.length === count;

/** @param {Place[]} places @param {Place} place that takes all @returns {Step[]} */
const takingAll = (places, place) => [
  ...barring(place, hiddenIn(places)),
  { says: "takes-all", seat: place.seat, tiles: place.may, n: place.count },
];

/** @param {(Step[] | undefined)[]} proofs @returns {Step[] | undefined} */
const shortest = (proofs) =>
  proofs.flatMap((proof) => (proof ? [distinct(proof)] : [])).sort((a, b) => a.length - b.length)[0];

/** @param {Step[]} steps */
const distinct = (steps) => [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];

/** Why this place has none of these hidden tiles, unless it could have one.
 * @param {Place[]} places @param {Place} place @param {string[]} tiles @returns {Step[] | undefined} */
function whyNone(places, place, tiles) {
  const open = tiles.filter((tile) => place.may.includes(tile));
  if (!open.length) return barring(place, tiles);
  const others = places.filter((other) => other !== place);
  const takers = others.filter((other) => takesAll(other) && open.some((tile) => other.may.includes(tile)));
  const taken = open.every((tile) => hiddenIn(takers).includes(tile));
  const own = place.may.filter((tile) => !hiddenIn(others).includes(tile));
  const full = own.length === place.count && !open.some((tile) => own.includes(tile));
  const filled = { says: "full", seat: place.seat, tiles: own, n: place.count };
  return shortest([
    taken ? [...barring(place, tiles), ...takers.flatMap((taker) => takingAll(places, taker))] : undefined,
    full ? [...others.flatMap((other) => barring(other, own)), filled] : undefined,
  ]);
}

/** Why this place has no tile of this number, unless it could have one.
 * @param {Place[]} places @param {Place} place @param {number} number @returns {Step[] | undefined} */
export function whyLacks(places, place, number) {
  const stuck = place.clues.filter(({ numbers }) => numbers.includes(number));
  if (stuck.length) return stuck.slice(-1);
  const [tiles, numbers] = [suit(hiddenIn(places), number), [number]];
  if (!tiles.length) return [{ says: "all-seen", numbers }];
  const why = whyNone(places, place, tiles);
  return why && [{ says: "hidden", numbers, tiles, n: tiles.length }, ...why];
}

/** Why this hidden tile is in this place, unless it could be in another.
 * @param {Place[]} places @param {Place} place @param {string} tile @returns {Step[] | undefined} */
export function whyHolds(places, place, tile) {
  if (!place.may.includes(tile)) return undefined;
  const elsewhere = places.filter((other) => other !== place).map((other) => whyNone(places, other, [tile]));
  return shortest([
    elsewhere.every(Boolean) ? elsewhere.flatMap((steps) => steps ?? []) : undefined,
    takesAll(place) ? takingAll(places, place) : undefined,
  ]);
}

/** One proof from several, with nothing said twice. Where a seat has drawn since a clue, it says why the clue still holds.
 * @param {import("./types.js").View} view @param {Step[]} steps @returns {Step[]} */
export function joined({ moves }, steps) {
  const seen = steps.filter(({ says }) => says === "all-seen").flatMap(({ numbers = [] }) => numbers);
  const merged = steps.map((step) => (step.says === "all-seen" ? { ...step, numbers: seen } : step));
  return distinct(merged).flatMap((step) => {
    const { seat, at } = step;
    if (at === undefined) return [step];
    const nextTile = moves.findIndex(([, move], index) => index >= at && isTile(move));
    const since = nextTile < 0 ? [] : moves.slice(nextTile);
    const drew = since.some(([mover, move]) => mover === seat && move === "draw");
    return drew ? [step, { says: "laid-since", seat }] : [step];
  });
}
