// One list of matches, from this device's saved tables and the server's list of the player's.
import { sidesOf } from "../game/rules.js";

/** @typedef {import("../lib/tables.js").SavedTable} SavedTable */
/** @typedef {import("../wire/types.js").Me["tables"][number]} ListedTable */
/** `seen` is in milliseconds. A table that has never been drawn has no summary. A `local` one is on this device.
 * @typedef {Pick<SavedTable, "seen" | "summary"> & { id: string, local?: boolean }} Match */

/** @param {ListedTable} table @returns {Match} */
function fromServer({ table, seat, game, phase, hand, score, seats, played_by, played, at }) {
  const sides = sidesOf(game, seats.length);
  const own = sides.findIndex((side) => side.includes(seat));
  const ownFirst = [...sides.slice(own), ...sides.slice(0, own)];
  const over = phase === "over";
  const friends = (over ? played_by : seats).flatMap((sitter, place) =>
    sitter && !sitter.bot && place !== seat ? [sitter.name] : [],
  );
  const ownScore = score && ownFirst.map(([place]) => score[place]);
  const summary = { game, phase, hand, score: ownScore, friends, late: over && !played };
  return { id: table, seen: at * 1000, summary };
}

/**
 * The newest first. Where both know a table the server's word counts, unless its list is `stale`.
 * @param {Record<string, SavedTable>} saved @param {ListedTable[]} listed @param {Match[]} local @returns {Match[]}
 */
export function joinMatches(saved, listed, stale = false, local = []) {
  /** @type {Map<string, Match>} */
  const found = new Map(Object.entries(saved).map(([id, { seen, summary }]) => [id, { id, seen, summary }]));
  for (const match of listed.map(fromServer))
    if (!stale || !found.get(match.id)?.summary) found.set(match.id, match);
  return [...found.values(), ...local].sort((a, b) => b.seen - a.seen);
}

/** @param {Match} match */
export const isOver = ({ summary }) => summary?.phase === "over";

/** Those to go on with, and after them the last that the player finished. @param {Match[]} matches the newest first */
export const worthListing = (matches) => [
  ...matches.filter((match) => !isOver(match)),
  ...matches.filter((match) => isOver(match) && !match.summary?.late).slice(0, 1),
];

/** Those that are already `shown` keep their order, so that none moves under a finger, and new ones follow.
 * Only a finished match makes way. @param {string[]} shown ids @param {Match[]} matches */
export function inSteadyOrder(shown, matches) {
  /** @param {Match} match */
  const place = ({ id }) => (shown.includes(id) ? shown.indexOf(id) : shown.length);
  return [...matches].sort((a, b) => Number(isOver(a)) - Number(isOver(b)) || place(a) - place(b));
}
