// Which puzzle comes next, and which is a day's.
import { dayNumber } from "../lib/days.js";

/** @typedef {import("./puzzle.js").Shipped} Shipped */
/** An empty field lets every puzzle through. @typedef {{ game: string, theme: string, level: number }} Filters */

export const PUZZLE_LEVELS = [1, 2, 3];

/** With two moves, a guess would keep a streak alive every other day. */
const DAILY_CHOICES = 3;

/** An id is a digest, so this order mixes the games and the levels. @param {Shipped[]} puzzles */
export const inOrder = (puzzles) => [...puzzles].sort((a, b) => (a.id < b.id ? -1 : 1));

/** None comes twice until all have had their day. @param {Shipped[]} puzzles in order @param {string} day */
export function puzzleOfDay(puzzles, day) {
  const fit = puzzles.filter(({ options }) => options.length >= DAILY_CHOICES);
  return fit[dayNumber(day) % fit.length];
}

/** @param {Shipped[]} puzzles @param {Filters} filters */
export const matching = (puzzles, { game, theme, level }) =>
  puzzles.filter(
    (puzzle) =>
      (!game || puzzle.position.game === game) &&
      (!theme || puzzle.theme === theme) &&
      (!level || puzzle.level === level),
  );

/** Those that a game has puzzles on, or that any game has. @param {Shipped[]} puzzles @param {string} game */
export const themesOf = (puzzles, game) => [
  ...new Set(matching(puzzles, { game, theme: "", level: 0 }).map(({ theme }) => theme)),
];

/** The first that is wanted after the one with this id, going round, and never that one itself.
 * @template {{ id: string }} P @param {P[]} puzzles @param {string} id @param {(puzzle: P) => boolean} isWanted */
export function following(puzzles, id, isWanted = () => true) {
  const at = puzzles.findIndex((puzzle) => puzzle.id === id);
  return [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(0, at))].find(isWanted);
}

/** @typedef {Pick<import("../practice/summary.js").Practice, "answers" | "solved">} Record */

/** Answered, but never rightly. @param {Record} record */
export const isMissedIn = (record) => (/** @type {Shipped} */ puzzle) =>
  record.answers.has(puzzle.id) && !record.solved.has(puzzle.id);

/** New ones come before missed ones, whose answers may still be remembered.
 * @param {Shipped[]} puzzles @param {Shipped[]} offered some of them @param {Record} record @param {string} id */
export function nextUnsolved(puzzles, offered, record, id = "") {
  const open = new Set(offered.filter((puzzle) => !record.solved.has(puzzle.id)));
  return (
    following(puzzles, id, (puzzle) => open.has(puzzle) && !record.answers.has(puzzle.id)) ??
    following(puzzles, id, (puzzle) => open.has(puzzle))
  );
}
