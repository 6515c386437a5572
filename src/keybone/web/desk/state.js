// What the desk reads from a view: how each table stands, and what is to be done next.
import { isComplete } from "../tournament/progress.js";
import { answersTo } from "../tournament/search.js";

/** @typedef {import("../wire/types.js").TournamentView} View */
/** @typedef {import("../wire/types.js").RoundView} Round */
/** @typedef {import("../wire/types.js").RoundTable} Table */
/** @typedef {Pick<Table, "score" | "absent">} Result */
/** A `finished` table's sheet waits for approval. @typedef {"playing" | "finished" | "done"} Stage */

/** @param {Table} table @returns {Stage} */
export const stageOf = ({ score, live }) => (score ? "done" : live?.over ? "finished" : "playing");

/** Their numbers, from 1. @param {Round} round @param {Stage} stage */
export const tablesIn = (round, stage) =>
  round.tables.flatMap((table, index) => (stageOf(table) === stage ? [index + 1] : []));

/** A key that changes if a round is paired again while it is on show. @param {Round} [round] */
export const pairingOf = (round) => round?.tables.map(({ sides }) => sides).join();

/** @param {View} view @returns {"over" | "pair" | "announce" | "approve" | "start" | "wait"} */
export function nextStep(view) {
  const round = view.rounds.at(-1);
  if (view.over) return "over";
  if (round && !round.announced) return "announce";
  if (!round || isComplete(round)) return "pair";
  if (tablesIn(round, "finished").length) return "approve";
  const { clock } = round;
  return clock?.since === null && clock.left > 0 && !tablesIn(round, "done").length ? "start" : "wait";
}

/** What a request gives as `was`. @param {Table} table */
export const seenAt = ({ score, absent, sides }) => ({ score, absent, sides });

/** @param {unknown} one @param {unknown} other */
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Result} one @param {Result} other */
export const isSameResult = (one, other) => isEqual([one.score, one.absent], [other.score, other.absent]);

/** Whether each word is somewhere in these entrants' names. @param {View} view @param {number[]} entrants @param {string} query */
export const areNamed = (view, entrants, query) =>
  answersTo(entrants.flatMap((entrant) => view.entrants[entrant].names).join(" "), query);

/** A table's number finds that table alone. Anything else is a name. Tables count from 1.
 * @param {View} view @param {Round} round @param {string} query */
export function findTables(view, round, query) {
  const all = round.tables.map((table, index) => ({ table, at: index + 1 }));
  const numbered = all.filter(({ at }) => at === Number(query));
  return numbered.length ? numbered : all.filter(({ table }) => areNamed(view, table.sides.flat(), query));
}

/** The whole number that was typed, or null. @param {string} text */
export const readNumber = (text) => (/^\d{1,6}$/.test(text.trim()) ? Number(text) : null);

/** @param {View} view */
export const knockoutHasBegun = (view) =>
  view.rounds.some(({ knockout, announced }) => knockout && announced);
