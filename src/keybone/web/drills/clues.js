// Which of the hidden tiles each holder may have, going by its own passes and draws alone.
import { movesWithEnds } from "../game/line.js";
import { unseen } from "../game/reading.js";
import { dealOf, seatsOf } from "../game/rules.js";
import { halves, isTile, poseRank, tileId } from "../game/tiles.js";

/** @typedef {import("./types.js").Clue} Clue */
/** @typedef {import("./types.js").View} View */
/** It has `count` tiles, all of them among `may`.
 * @typedef {{ seat: import("./types.js").Holder, count: number, may: string[], clues: Clue[] }} Place */

/** @param {Clue} clue @param {string} tile */
export const rulesOut = (clue, tile) =>
  clue.says === "posed"
    ? poseRank(tile) > poseRank(clue.tile)
    : halves(tile).some((number) => clue.numbers.includes(number));

/** @param {Clue[]} clues @param {string} tile */
const allow = (clues, tile) => !clues.some((clue) => rulesOut(clue, tile));

/** Those that hold for every tile in this seat's hand, the oldest first. A tile that was drawn escapes all that came
 * before it, so each has a list of its own. @param {View} view @param {number} seat */
function cluesAbout(view, seat) {
  const turns = movesWithEnds(view);
  /** @type {Clue[]} */
  const dealt = view.forced_pose
    ? [{ says: "posed", seat, at: 0, tile: tileId(turns[0].move), numbers: [] }]
    : [];
  let held = Array.from({ length: dealOf(view.rules).rack }, () => dealt);
  let last = "";
  for (const [at, { seat: mover, move, ends }] of turns.entries()) {
    if (isTile(move)) last = tileId(move);
    if (mover !== seat || move === "handover") continue;
    if (isTile(move)) {
      // Taking it for the oldest that it could be claims the least about those that stay.
      const oldest = held.findIndex((clues) => allow(clues, move));
      held.splice(oldest, 1);
      continue;
    }
    const numbers = [...new Set(ends)].sort();
    /** @type {Clue} */
    const stuck = { says: move === "draw" ? "drew" : "passed", seat, at, tile: last, numbers };
    held = held.map((clues) => [...clues, stuck]);
    if (move === "draw") held.push([]);
  }
  return held[held.length - 1];
}

/** Everywhere that a hidden tile can be, between the pose and the end of the hand. @param {View} view @returns {Place[]} */
export function placesOf(view) {
  const hidden = unseen(view);
  const others = seatsOf(view.rules)
    .filter((seat) => seat !== view.seat)
    .reverse() // from left to right, as the first seat sees them
    .map((seat) => {
      const clues = cluesAbout(view, seat);
      return { seat, count: view.counts[seat], may: hidden.filter((tile) => allow(clues, tile)), clues };
    });
  /** @type {Place} */
  const boneyard = { seat: "boneyard", count: view.boneyard, may: hidden, clues: [] };
  return view.boneyard ? [...others, boneyard] : others;
}
