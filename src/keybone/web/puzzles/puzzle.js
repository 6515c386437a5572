// One puzzle: what its seat may see, and what solves it.
import { seenBy } from "../coach/frames.js";
import { play } from "../game/match.js";
import { frameOf, matchAt } from "../game/position.js";
import { castAround } from "../practice/cast.js";

/** @typedef {import("../coach/types.js").Position} Position */
/** @typedef {import("../practice/types.js").Blunder} Blunder */
/** Its position holds every tile, so that it can be played out. Its options come best first.
 * @typedef {Pick<Blunder, "id" | "position" | "measure" | "options" | "reason">} Decision */
/** Its `reason` is for the answer over the runner-up, and the further ones are over the moves after that.
 * @typedef {Decision & { theme: string, level: number, further_reasons?: import("../wire/types.js").Reason[] }} Shipped */
/** A player's own has the move that was `played` at the table, and a `stake` if it was graded for the match.
 * That and its `reason` are about the move at the table.
 * @typedef {Decision & Partial<Shipped & Pick<Blunder, "played" | "stake">>} Puzzle */

const LEFT_OUT = { rules: [], played: 0, score: null, worth: 1, poser: null, boneyard: [], moves: [] };

/** @param {Decision} puzzle @returns {Position} */
export const wholePosition = ({ position }) => ({ ...LEFT_OUT, ...position });

/** What the solver saw at the deal and after each move. Only the last has moves to choose from.
 * @param {Decision} puzzle @returns {import("../scene/view.js").View[]} */
export function viewsOf(puzzle) {
  const position = wholePosition(puzzle);
  const matches = [matchAt({ ...position, moves: [] })];
  for (const move of position.moves) matches.push(play(matches[matches.length - 1], move));
  const frames = matches.map(frameOf);
  const cast = castAround(matches[0].rules, /** @type {number} */ (frames[frames.length - 1].turn));
  return frames.map((frame, step) => ({
    ...seenBy(frame, cast),
    legal: step === position.moves.length ? frame.legal : [],
  }));
}

/** A move as the coach lists it: with equal ends, the arm makes no difference. @param {string} move */
export const withoutArm = (move) => move.replace(/[LR]$/, "");

/** A move is `close` if it trails the best by no more than the doubt in their two values. Those are the
 * hand's, so they cannot show what is close for the match.
 * @param {Puzzle} puzzle @param {string} laid @returns {"best" | "close" | "wrong"} */
export function judge({ options, played, stake }, laid) {
  const [best] = options;
  const chosen = options.find(({ move }) => move === withoutArm(laid));
  if (chosen === best) return "best";
  if (!chosen || stake || (played && chosen.move === withoutArm(played))) return "wrong";
  return Math.abs(best.value - chosen.value) <= Math.hypot(best.margin, chosen.margin) ? "close" : "wrong";
}
