// One hand with all its tiles and the score that it was dealt at, as the coach is asked about it.
import { latestHand, newMatch, playThrough, written } from "./match.js";
import { scoresPenalties } from "./rules.js";
import { opening, totalsSecret } from "./scoring.js";
import { shownHand } from "./shown.js";

/** @typedef {import("./match.js").Match} Match */
/** The server always sends every field. @typedef {Required<import("../wire/types.js").Position>} Position */
/** @typedef {Omit<import("../wire/types.js").Frame, "result"> & { result: import("./shown.js").Result | null }} Frame */

/** Not while penalty totals are secret, nor where a position came without them.
 * @param {import("./rules.js").Rules} rules @param {import("./scoring.js").Standing} before */
function hasScore(rules, before) {
  const leftOut = scoresPenalties(rules.game) && before.hands > 0 && !before.score.some(Boolean);
  return !leftOut && !totalsSecret(rules, before.hands);
}

/** @param {import("./scoring.js").Standing} before @param {import("./hand.js").Hand} hand @returns {Position} */
export const positionOf = (before, hand) => ({
  game: hand.rules.game,
  rules: hand.rules.house,
  played: before.hands,
  score: hasScore(hand.rules, before) ? before.score : null,
  worth: before.worth,
  poser: before.poser,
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
  if (hasScore(match.rules, match.hand ? match.standing : match.scored[0].before)) return frame;
  // The position has no totals, so any that the match holds are of this hand alone.
  const result = shown.result && { ...shown.result, before: null, score: null, announced: false };
  return { ...frame, score: null, result };
}
