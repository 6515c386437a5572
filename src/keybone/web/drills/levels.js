// The levels, easiest first, and what a round asks of a player.

export const QUESTIONS = 8;
/** With this many right, the next level is suggested. */
export const TO_MOVE_UP = 7;

/**
 * `age` and `depth` give the least and the most for a question that rests on passes. Both are explained in asking.js.
 * @typedef {object} Level
 * @property {Partial<Record<import("./types.js").Form, number>>} asks the chance of stopping for each form, where it can be put
 * @property {[number, number]} age
 * @property {[number, number]} depth
 * @property {("passes" | "line")[]} shows what can still be looked at while a question is open
 */

/** @type {Level[]} */
const ROWS = [
  { asks: { "lacks.who": 0.9, "count.left": 0.15 }, age: [0, 2], depth: [0, 0], shows: ["passes", "line"] },
  {
    asks: { "lacks.who": 0.8, "hard.end": 0.5, "count.hidden": 0.08 },
    age: [1, 5],
    depth: [0, 0],
    shows: ["line"],
  },
  {
    asks: { "holds.who": 0.7, "lacks.who": 0.6, "lacks.what": 0.4, "hard.end": 0.15, "count.hidden": 0.04 },
    age: [4, Infinity],
    depth: [0, 1],
    shows: ["line"],
  },
  {
    asks: { "holds.who": 0.7, "holds.what": 0.7, "lacks.who": 0.9, "lacks.what": 0.5, "hard.end": 0.05 },
    age: [0, Infinity],
    depth: [1, 2],
    shows: ["line"],
  },
  {
    asks: {
      ...{ "holds.who": 0.5, "holds.what": 0.5, "lacks.who": 0.6, "lacks.what": 0.4 },
      ...{ "hard.end": 0.12, "count.hidden": 0.04 },
    },
    age: [2, Infinity],
    depth: [1, 2],
    shows: [],
  },
];

/** Their numbers, from 1. */
export const LEVELS = ROWS.map((_, index) => index + 1);

/** @param {number} level */
export const levelOf = (level) => ROWS[level - 1];

/** Whether a score is good enough to move up. @param {import("../practice/types.js").Score} score */
export const isPassed = ({ asked, right }) => right * QUESTIONS >= asked * TO_MOVE_UP;

/** The one after the hardest that has been passed.
 * @param {import("../practice/summary.js").Practice["drillsByLevel"]} played */
export function suggestedLevel(played) {
  const passed = LEVELS.filter((level) => played[level] && isPassed(played[level].best));
  return Math.min(Math.max(0, ...passed) + 1, LEVELS.length);
}
