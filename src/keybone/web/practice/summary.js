// What a player's entries add up to.
import { dayNumber } from "../lib/days.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").Score} Score */
/** @typedef {ReturnType<typeof summarise>} Practice */

/** @param {Score[]} scores @returns {Score} */
const sum = (scores) => ({
  asked: scores.reduce((total, { asked }) => total + asked, 0),
  right: scores.reduce((total, { right }) => total + right, 0),
});

/** @template T, R @param {[string | number, T][]} pairs @param {(values: T[]) => R} add @returns {Record<string, R>} */
function grouped(pairs, add) {
  /** @type {Map<string | number, T[]>} */
  const groups = new Map(pairs.map(([key]) => [key, []]));
  for (const [key, value] of pairs) groups.get(key)?.push(value);
  return Object.fromEntries([...groups].map(([key, values]) => [key, add(values)]));
}

/** Days in a row with the right answer. Today's puzzle breaks no run while it is unanswered, and
 * tomorrow's waits for its day.
 * @param {Map<string, import("./types.js").Answer>} dailies @param {string} today */
function streakOf(dailies, today) {
  const won = [...dailies].filter(([day, { right }]) => right && day <= today).map(([day]) => dayNumber(day));
  /** The length of the run that ends on each day. @type {Map<number, number>} */
  const runs = new Map();
  for (const day of won.sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const last = dayNumber(today) - (dailies.has(today) ? 0 : 1);
  return { current: runs.get(last) ?? 0, best: Math.max(0, ...runs.values()) };
}

/** The best round has the largest share right, and then the most questions. @param {Score[]} rounds */
const levelOf = (rounds) => ({
  rounds: rounds.length,
  ...sum(rounds),
  best: [...rounds].sort((a, b) => b.right / b.asked - a.right / a.asked || b.asked - a.asked)[0],
});

/** @param {Entry[]} entries @param {string} today */
export function summarise(entries, today) {
  /** Oldest first. @template {Entry["kind"]} K @param {K} kind */
  const all = (kind) =>
    /** @type {(Entry & { kind: K })[]} */ (entries.filter((entry) => entry.kind === kind)).sort(
      (a, b) => a.at - b.at,
    );
  /** @param {"answer" | "daily"} kind */
  const answers = (kind) => new Map(all(kind).map(({ id, move, right }) => [id, { move, right }]));
  const [solved, rounds, dailies] = [all("solved"), all("round"), answers("daily")];
  const mended = new Set(all("mended").map(({ id }) => id));
  return {
    /** The day that the streak is counted up to. Pages go by it, so that they change day all at once. */
    today,
    /** The first answer to each shipped puzzle, by its id. */
    answers: answers("answer"),
    /** The ids of the shipped puzzles that have been answered right, at any try. */
    solved: new Set(solved.map(({ id }) => id)),
    /** How many of those each level has. A level with none is absent. */
    solvedByLevel: grouped(
      solved.map(({ level, id }) => [level, id]),
      (ids) => ids.length,
    ),
    /** The first answer to each day's puzzle, by its day. */
    dailies,
    streak: streakOf(dailies, today),
    /** Those still to be solved, the newest first. @type {import("./types.js").Blunder[]} */
    blunders: all("blunder")
      .filter(({ id }) => !mended.has(id))
      .map(({ kind: _, move, ...rest }) => ({ ...rest, played: move }))
      .reverse(),
    blundersSolved: mended.size,
    /** `{ rounds, asked, right, best: { asked, right } }` for each level that has been played. */
    drillsByLevel: grouped(
      rounds.map(({ level, scores }) => [level, sum(Object.values(scores))]),
      levelOf,
    ),
    /** `{ asked, right }` for each kind of question that has been asked. */
    drillsByKind: grouped(
      rounds.flatMap(({ scores }) => Object.entries(scores)),
      sum,
    ),
  };
}
