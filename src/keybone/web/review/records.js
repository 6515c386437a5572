// The last few records opened on this device. One may be 4 MiB, which is too much for localStorage.
import { api } from "../lib/api.js";
import { committed, database } from "../lib/database.js";
import { characters } from "../lib/names.js";
import { recall, remember } from "../lib/storage.js";
import { titleText } from "../ui/record-title.js";

/** @typedef {import("../coach/types.js").Match} Match */
/** @typedef {{ id: string, name: string, game: string, count: number, opened: number }} Opened */

const KEPT = 5;
const PATIENCE = 120_000;

/** The latest one read. It also serves for this visit where the browser stores nothing.
 * @type {{ id: string, match: Match } | undefined} */
let latest;

const begin = database("keybone.records", (made) => made.createObjectStore("bytes"));

/** Undefined if storage refuses.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} act @returns {Promise<any>} */
const stored = (mode, act) =>
  begin("bytes", mode)
    .then(async (transaction) => {
      const request = act(transaction.objectStore("bytes"));
      await committed(transaction);
      return request.result;
    })
    .catch(console.warn);

/** @param {ArrayBuffer} bytes @returns {Promise<Match>} */
const read = (bytes) => api("POST", "/api/review", { body: new Blob([bytes]), timeout: PATIENCE });

/** FNV-1a, so that a record opened twice is kept once. Plain http has no `crypto.subtle`.
 * @param {ArrayBuffer} bytes */
const fingerprint = (bytes) =>
  (
    new Uint8Array(bytes).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0
  ).toString(16);

/** Newest first. @returns {Opened[]} */
export const openedRecords = () => recall("records", []);

/** @param {string} id */
export async function forgetRecord(id) {
  remember(
    "records",
    openedRecords().filter((record) => record.id !== id),
  );
  if (latest?.id === id) latest = undefined;
  await stored("readwrite", (store) => store.delete(id));
}

/** Has the server check a record, keeps it, and gives its id. @param {Blob} source */
export async function openRecord(source) {
  const bytes = await source.arrayBuffer();
  const match = await read(bytes);
  const id = fingerprint(bytes);
  const name = characters((titleText(match.title) || match.players.join(", ")).slice(0, 1000))
    .slice(0, 100)
    .join("");
  await forgetRecord(id);
  for (const old of openedRecords().slice(KEPT - 1)) await forgetRecord(old.id);
  await stored("readwrite", (store) => store.put(bytes, id));
  remember("records", [
    { id, name, game: match.game, count: match.count, opened: Date.now() },
    ...openedRecords(),
  ]);
  latest = { id, match };
  return id;
}

/** Null if that record is not on this device. @param {string} id */
export async function recordNamed(id) {
  if (latest?.id !== id) {
    const bytes = await stored("readonly", (store) => store.get(id));
    if (!bytes) return null;
    latest = { id, match: await read(bytes) };
  }
  return latest.match;
}
