// The tables at which this device has a seat. Each change rereads the store, since another tab may share it.
import { newToken } from "./api.js";
import { forgetAll, recall, remember } from "./storage.js";

/** @typedef {import("../wire/types.js").NewMove} SentMove */
/**
 * @typedef {object} SavedTable
 * @property {string} token
 * @property {number} seen when it was last open, in milliseconds
 * @property {SentMove | null} [pending] a move that the server has not answered yet
 * @property {boolean} [offered] whether the server has been asked to make it the player's
 * @property {string[]} [departuresRead] the news of players leaving that has been dismissed
 * @property {{ game: string, phase: string, hand: number, score: number[] | null, friends: (string | null)[],
 *   late?: boolean }} [summary] `late` if the match was over before this person had played in it
 */

/** Seats at finished matches are kept for a rematch, but not without end. */
const FINISHED_KEPT = 100;

/** @returns {Record<string, SavedTable>} */
export const savedTables = () => recall("tables", {});

/** This device's token for a table, if it has one. @param {string} id */
export const tokenFor = (id) => savedTables()[id]?.token ?? null;

/** The token of a request that may have got a seat there, though no reply came.
 * @param {string} place a table's id, or "new" @returns {string | null} */
export const unansweredToken = (place) => recall(`arriving.${place}`, null);

/** Stored before it is sent, so that asking again gives the same seat, even after a reload. @param {string} place */
export function tokenToSend(place) {
  const token = unansweredToken(place) ?? newToken();
  remember(`arriving.${place}`, token);
  return token;
}

/** @param {string} place */
export const markAnswered = (place) => remember(`arriving.${place}`, null);

/** @param {string} id @param {string} token */
export function saveSeat(id, token) {
  markAnswered(id);
  const tables = savedTables();
  if (tables[id]?.token === token) return;
  const finished = Object.keys(tables).filter((other) => tables[other].summary?.phase === "over");
  for (const old of finished.sort((a, b) => tables[b].seen - tables[a].seen).slice(FINISHED_KEPT))
    delete tables[old];
  remember("tables", { ...tables, [id]: { token, seen: Date.now() } });
}

/** Adds to what is known of a table, unless it has been forgotten. @param {string} id @param {Partial<SavedTable>} news */
export function amendTable(id, news) {
  const tables = savedTables();
  if (tables[id]) remember("tables", { ...tables, [id]: { ...tables[id], ...news } });
}

/** As `amendTable`, for a table that is open now. @param {string} id @param {Partial<SavedTable>} news */
export const noteTable = (id, news) => amendTable(id, { ...news, seen: Date.now() });

/** @param {string} id */
export function forgetTable(id) {
  const { [id]: _, ...others } = savedTables();
  remember("tables", others);
}

export function forgetTables() {
  forgetAll("arriving.");
  remember("tables", null);
}

/**
 * Puts one person's seats away and brings out another's. They are not dropped, since the cookie cannot bring back a
 * seat that came by somebody else's link.
 * @param {string} from @param {string} to @param {string[]} others the people who can come back for theirs
 */
export function swapTables(from, to, others) {
  /** @type {Record<string, Record<string, SavedTable>>} */
  const all = { ...recall("tables.away", {}), [from]: savedTables() };
  forgetTables();
  remember("tables.away", Object.fromEntries(others.map((id) => [id, all[id] ?? {}])));
  remember("tables", all[to] ?? null);
}
