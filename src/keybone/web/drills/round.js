// A round: bots play hand after hand, until enough questions have been answered. Each step gives a new one.
import { isOver } from "../game/match.js";
import { matchAt } from "../game/position.js";
import { opening } from "../game/scoring.js";
import { viewOf } from "../game/view.js";
import { questionFor } from "./asking.js";
import { dealToRead, nextMove, SEAT } from "./deals.js";
import { levelOf, QUESTIONS } from "./levels.js";
import { kindOf } from "./questions.js";

/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("../game/rules.js").Rules} Rules */

/** @param {string} id @param {number} level @param {Rules} rules @param {() => number} random @returns {Round} */
export const newRound = (id, level, rules, random) => ({
  id,
  level,
  hand: 1,
  position: dealToRead(rules, opening(rules), random),
  asked: [],
});

/** The question that the hand has stopped for, answered or not. @param {Round} round */
export const questionOf = ({ asked, hand, position }) =>
  asked.find((each) => each.hand === hand && each.at === position.moves.length);

/** Whatever comes next: a question, a move, or the next hand. @param {Round} round @param {() => number} random @returns {Round} */
export function advance(round, random) {
  const { level, hand, position, asked } = round;
  const match = matchAt(position);
  if (!match.hand) {
    const standing = isOver(match) ? opening(match.rules) : match.standing;
    return { ...round, hand: hand + 1, position: dealToRead(match.rules, standing, random) };
  }
  const question = questionFor(viewOf(match, SEAT), levelOf(level), asked, hand, random);
  if (question) return { ...round, asked: [...asked, { ...question, hand, at: position.moves.length }] };
  return { ...round, position: { ...position, moves: [...position.moves, nextMove(match)] } };
}

/** The first reply to a question stands. @param {Round} round @param {import("./types.js").Option[]} given @returns {Round} */
export const answer = (round, given) => ({
  ...round,
  asked: round.asked.map((each) => ({ given, ...each })),
});

/** @param {import("./types.js").Asked} asked */
export const isRight = ({ answer, given }) =>
  given?.length === answer.length && answer.every((option) => given.includes(option));

/** Each option that was chosen, with whether it is right, and the right ones that were not chosen.
 * @param {import("./types.js").Asked} asked */
export const marked = ({ answer, given = [] }) => ({
  chosen: given.map((option) => ({ option, right: answer.includes(option) })),
  missed: answer.filter((option) => !given.includes(option)),
});

/** Of the questions that have been answered. @param {Round} round */
export const resultsOf = ({ asked }) =>
  asked.filter(({ given }) => given).map((each) => ({ kind: kindOf(each.form), right: isRight(each) }));

/** @param {Round} round */
export const isFinished = (round) => resultsOf(round).length === QUESTIONS;
