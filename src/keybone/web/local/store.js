// Where this device's matches are kept. What storage refuses is held for as long as the page lasts, and offered to
// it again with each change.
import { answer, changesIn, committed, database } from "../lib/database.js";
import { oneAtATime } from "../lib/queue.js";
import { MATCHES_DATABASE } from "../lib/storage.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** @typedef {Pick<Saved, "table" | "number">} Place */

const begin = database(MATCHES_DATABASE, (made) => {
  made.createObjectStore("matches", { keyPath: ["table", "number"] });
  made.createObjectStore("damaged");
});
const changes = changesIn(MATCHES_DATABASE);

/** Hears of changes in any tab, with the match if this tab wrote it. Gives a function that stops it.
 * @type {(listener: (written: Saved | null) => void) => () => void} */
export const onChange = changes.listen;

/** The latest that this page has seen of each match, to go on from if storage fails. @type {Map<string, Saved>} */
const seen = new Map();
/** @type {WeakSet<Saved>} */
const refused = new WeakSet();

/** @param {Saved} saved as this module gave it */
export const isUnsaved = (saved) => refused.has(saved);

/** @param {Place} place */
const keyOf = ({ table, number }) => [table, number];
/** @param {Place} place */
const nameOf = (place) => keyOf(place).join();

/** What storage refused comes first, unless another tab has stored more since.
 * @param {Place} place @param {Saved | undefined} stored */
function newest(place, stored) {
  const own = seen.get(nameOf(place));
  return own && refused.has(own) && !(stored && stored.seq > own.seq) ? own : stored;
}

const inTurn = oneAtATime();

/** @param {string} [table] @returns {Promise<Saved[]>} */
async function readStored(table) {
  const reading = await begin("matches", "readonly");
  return answer(reading.objectStore("matches").getAll(table && IDBKeyRange.bound([table], [table, []])));
}

/** The matches of one table or of all, each table's in order. They may be damaged. @param {string} [table] */
export const readMatches = (table) =>
  inTurn(async () => {
    const own = [...seen.values()].filter((saved) => !table || saved.table === table);
    const stored = await readStored(table).catch(() => own);
    const found = new Map(own.filter(isUnsaved).map((saved) => [nameOf(saved), saved]));
    for (const saved of stored) found.set(nameOf(saved), newest(saved, saved) ?? saved);
    if (table) for (const [name, saved] of found) seen.set(name, saved);
    return [...found.values()].sort((a, b) => a.number - b.number);
  });

/** A match as it is now, and the transaction in which to replace it, if storage will give one. @param {Place} place */
async function openToChange(place) {
  try {
    const writing = await begin("matches", "readwrite");
    return { writing, before: newest(place, await answer(writing.objectStore("matches").get(keyOf(place)))) };
  } catch {
    return { before: seen.get(nameOf(place)) };
  }
}

/** @param {IDBTransaction} writing @param {Saved} saved */
async function put(writing, saved) {
  writing.objectStore("matches").put(saved);
  await committed(writing);
  return true;
}

/**
 * Reads, changes and writes a match in one transaction, so that two tabs cannot both make a move. `step` leaves it
 * alone by giving undefined. Listeners hear of the change once it is on disk, or cannot be.
 * @param {Place} place @param {(saved: Saved | undefined) => Saved | undefined} step
 */
export const change = (place, step) =>
  inTurn(async () => {
    const { writing, before } = await openToChange(place);
    const changed = step(before);
    // Whoever asked may be behind.
    if (!changed) return changes.tellHere(null);
    const next = { ...changed, seq: changed.seq + 1 };
    if (!(writing && (await put(writing, next).catch(() => false)))) refused.add(next);
    seen.set(nameOf(place), next);
    changes.tellAll(next);
  });

/** As `change`, for fields that are not the game's, of a match that may have been removed meanwhile.
 * @param {Place} place @param {Partial<Saved>} fields */
export const amend = (place, fields) => change(place, (saved) => saved && { ...saved, ...fields });

/** @param {Saved[]} matches @param {{ setAside?: boolean }} options whether to keep a copy, out of the way */
export const remove = (matches, { setAside = false } = {}) =>
  inTurn(async () => {
    if (!matches.length) return;
    for (const saved of matches) seen.delete(nameOf(saved));
    try {
      const writing = await begin(["matches", "damaged"], "readwrite");
      for (const saved of matches) {
        if (setAside) writing.objectStore("damaged").put(saved, `${nameOf(saved)} ${saved.id}`);
        writing.objectStore("matches").delete(keyOf(saved));
      }
      await committed(writing);
    } catch {
      // A listener would find the damaged match still there, and ask again without end.
      if (setAside) return;
    }
    changes.tellAll(null);
  });
