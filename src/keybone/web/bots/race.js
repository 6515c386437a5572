// The chance of a match that is a race for wins, if each side takes each later hand equally often.
import { hasBruk, sidesOf, targetOf } from "../game/rules.js";

/** The chances worked out so far, for each kind of race. @type {Map<string, Float64Array>} */
const races = new Map();

/** @param {number[]} wins ours, and then the other sides' from the least @param {number} target
 * @param {boolean} resets @param {Float64Array} known @returns {number} */
function chanceFrom(wins, target, resets, known) {
  const sides = wins.length;
  if (resets && wins[0] && wins[1]) return 1 / sides;
  if (wins[0] >= target) return 1;
  if (wins[sides - 1] >= target) return 0;
  let key = 0;
  for (let side = 0; side < sides; side++) key = key * target + wins[side];
  if (known[key]) return known[key];
  let total = 0;
  for (let side = 0; side < sides; side++) {
    // A long race has 30,000 scores, so none is copied or sorted: a win goes to the last of equal rivals.
    const winner = side && wins.lastIndexOf(wins[side]);
    wins[winner]++;
    total += chanceFrom(wins, target, resets, known);
    wins[winner]--;
  }
  known[key] = total / sides;
  return known[key];
}

/** @param {import("../game/rules.js").Rules} rules @param {import("../game/scoring.js").Standing} standing
 * @param {number} seat */
export function matchChance({ game, seats, house }, { score, winners }, seat) {
  if (winners.length) return Number(winners.includes(seat));
  const rivals = sidesOf(game, seats).filter((side) => !side.includes(seat));
  const wins = [score[seat], ...rivals.map(([rival]) => score[rival]).sort((a, b) => a - b)];
  const [target, resets] = [targetOf(game, house), hasBruk(game, house)];
  const kind = [wins.length, target, resets].join();
  const known = races.get(kind) ?? new Float64Array(target ** wins.length);
  races.set(kind, known);
  return chanceFrom(wins, target, resets, known);
}
