// A result while it is being typed.
import { readNumber, seenAt } from "./state.js";

/**
 * @typedef {object} Entry
 * @property {number} number the round
 * @property {number} at the table
 * @property {ReturnType<typeof seenAt>} was the table, as whoever is typing has seen it
 * @property {string[]} texts one for each side
 * @property {number[]} absent
 */

/** It starts from the table's result, or else from its finished sheet's.
 * @param {number} number @param {number} at @param {import("./state.js").Table} table @returns {Entry} */
export function entryFor(number, at, table) {
  const { sides, absent, live } = table;
  const score = table.score ?? (live?.over ? live.score : null);
  const entry = { number, at, was: seenAt(table), absent, texts: [] };
  return {
    ...entry,
    texts: sides.map((_, side) => (score && played(entry, side) ? String(score[side]) : "")),
  };
}

/** Whether this side has a score to type: it came, and so did a rival. @param {Entry} entry @param {number} side */
export const played = ({ was, absent }, side) =>
  !absent.includes(side) && was.sides.length - absent.length > 1;

/** The result to send, and the sides whose text is no score. @param {Entry} entry */
export function readEntry(entry) {
  const numbers = entry.texts.map((text, side) => (played(entry, side) ? readNumber(text) : 0));
  return {
    result: { score: numbers.map((number) => number ?? 0), absent: [...entry.absent].sort() },
    unread: numbers.flatMap((number, side) => (number === null ? [side] : [])),
  };
}
