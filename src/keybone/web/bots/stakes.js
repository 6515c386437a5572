// What the hand means for the match, in the six coarse levels that the policy sees. They are those of
// engine/stakes.py and engine/points_race.py.
import { scoresPenalties, scoresPips, sidesOf, targetOf, variantOf } from "../game/rules.js";
import { opening, scoreHand } from "../game/scoring.js";
import { USUAL } from "./figures.js";
import { matchChance } from "./race.js";

/** @typedef {Pick<import("./types.js").View, "rules" | "seat" | "score" | "worth" | "premio">} Situation */

// The match model knows nothing of the pose that a win brings, so a win counts a little for itself.
const FOR_ITS_OWN_SAKE = 0.1;

/** A half goes to the even number, as in Python. @param {number} value */
const round = (value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/** @param {number[]} values */
const spread = (values) => Math.max(...values) - Math.min(...values);

/** @param {number[]} steps @param {number} value */
const stepsBelow = (steps, value) => steps.filter((step) => step < value).length;

/** What each seat's win (from this one round) and a tie are worth, from 0 to 4; then a key bone, from 0 to 2.
 * @param {Situation} view @param {number[]} score @param {number} me */
function forWins({ rules, worth }, score, me) {
  const sides = sidesOf(rules.game, rules.seats).length;
  /** @param {import("../game/scoring.js").Ending} ending @param {number | null} seat */
  function outcome(ending, seat) {
    const [{ winners }, after] = scoreHand(
      rules,
      { ...opening(rules), score, worth },
      { ending, seat, pips: null },
    );
    return {
      chance: matchChance(rules, after, me),
      won: winners.length ? Number(winners.includes(me)) : 1 / sides,
    };
  }
  const wins = [0, 1, 2, 3].map((step) => outcome("out", (me + step) % sides));
  const scale = spread(wins.map(({ chance }) => chance)) || 1;
  const payoffs = [...wins, outcome("tie", null), outcome("key", me)].map(
    ({ chance, won }) => chance + FOR_ITS_OWN_SAKE * won * scale,
  );
  // The worst plain win becomes 0, and the best 1.
  const plain = payoffs.slice(0, 4);
  const scaled = payoffs.map((payoff) => (payoff - Math.min(...plain)) / spread(plain));
  const levels = scaled.slice(0, 5).map((value) => Math.min(Math.max(round(4 * value), 0), 4));
  return [...levels, stepsBelow([0.01, 0.7], scaled[5] - scaled[0])];
}

/** How far each side has to go, counted in usual wins, and what this hand pays.
 * @param {Situation} view @param {number[]} score @param {number} me */
function forPoints({ rules: { game, house }, premio }, score, me) {
  const { bonus, premios } = variantOf(game);
  const [onBlock, losersOnly] = [house.includes("block-premio"), house.includes("opponents-only")];
  const [pips] = losersOnly ? USUAL.losers_pips : USUAL.all_pips;
  const usual = pips + (onBlock ? 1 : USUAL.goes_out) * premio + USUAL.earns_bonus * bonus;
  const [ours, theirs] = [score[me], score[(me + 1) % 2]];
  /** @param {number} total */
  const toGo = (total) => stepsBelow([0.5, 1, 1.7, 3], (targetOf(game, house) - total) / usual);
  const size = round((4 * premio) / Math.max(1, ...premios));
  const lead = stepsBelow([-2, -0.7, 0.7, 2], (ours - theirs) / usual);
  return [toGo(ours), size, onBlock ? size : 0, lead, toGo(theirs), Number(losersOnly)];
}

/** @param {Situation} view */
export function stakesOf(view) {
  const { rules, score, seat } = view;
  if (!score || scoresPenalties(rules.game)) return [0, 0, 0, 0, 0, 0];
  return (scoresPips(rules.game) ? forPoints : forWins)(view, score, Number(seat));
}
