// A match that the clock ends between two hands, before its rules would.
import { scoresPenalties, seatsOf, seatsWith, sideOf } from "./rules.js";
import { lowestWins } from "./scoring.js";

/** @typedef {import("./scoring.js").Standing} Standing */

/** Null if it is over already, or level. A race has one winning side. Penalties may end level, so no refusal
 * tells of their totals. @param {import("./rules.js").Rules} rules @param {Standing} standing @returns {Standing | null} */
export function standingAtTime(rules, { hands, score, winners: already }) {
  if (already.length || !hands) return null;
  if (scoresPenalties(rules.game)) return lowestWins(hands, score);
  const winners = seatsWith(score, Math.max(...score));
  if (winners.length > sideOf(rules, winners[0]).length) return null;
  const losers = seatsOf(rules).filter((seat) => !winners.includes(seat));
  return { hands, score, worth: 1, poser: null, winners, losers };
}
