// One hand with all its tiles and the score that it was dealt at, as the coach is asked about it.
import { latestHand, newMatch, playThrough, written } from "./match.js";
import { scoresPenalties } from "./rules.js";
import { opening } from "./scoring.js";
import { shownHand } from "./shown.js";

/** @typedef {import("./match.js").Match} Match */
/** The server always sends every field. @typedef {Required<import("../wire/types.js").Position>} Position */
/** @typedef {Omit<import("../wire/types.js").Frame, "result"> & { result: import("./shown.js").Result | null }} Frame */

/** @param {import("./scoring.js").Standing} before @param {import("./hand.js").Hand} hand @returns {Position} */
export const positionOf = ({ hands, score, worth, poser }, hand) => ({
  game: hand.rules.game,
  rules: hand.rules.house,
  played: hands,
  // Penalty totals may be secret, and change nothing in a hand.
  score: scoresPenalties(hand.rules.game) ? null : score,
  worth,
  poser,
  ...written(hand),
});

/** A match that holds just this hand. @param {Position} position */
export function matchAt(position) {
  const { game, racks, played, score, worth, poser } = position;
  const rules = { game, seats: racks.length, house: position.rules };
  const start = opening(rules);
  return playThrough(
    newMatch(rules, { ...start, hands: played, score: score ?? start.score, worth, poser }),
    position,
  );
}

/** The table with every tile face up. @param {Match} match from `matchAt` @returns {Frame} */
export function frameOf(match) {
  const shown = shownHand(match);
  const { racks, legal } = /** @type {import("./hand.js").Hand} */ (latestHand(match));
  /** @type {Frame} */
  const frame = { ...shown, phase: match.hand ? "play" : "result", racks, legal };
  if (!scoresPenalties(shown.game)) return frame;
  // A position has no totals, so any that the match holds are of this hand alone.
  const result = shown.result && { ...shown.result, before: null, score: null, announced: false };
  return { ...frame, score: null, result };
}
