// The sheets on this device. IndexedDB, because only its transactions keep two tabs from overwriting each other.
import { answer, changesIn, committed, openStore } from "../lib/database.js";
import { useLayoutEffect, useState } from "../lib/html.js";

/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Change} Change */
/**
 * Devices hold these for ever, so a field may be added but none may change its meaning.
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} token
 * @property {string | null} watch the watch id, once the server has given one
 * @property {Sheet} sheet with every waiting entry applied
 * @property {number} edition rises whenever `sheet`, `theirs` or `closed` changes, from whichever tab or device
 * @property {number} changed when, in milliseconds
 * @property {Sheet | null} opening the sheet as it began, until the server has it
 * @property {(Change & { id: string, version: number, checksum?: number })[]} waiting entries that the server has
 *   yet to confirm
 * @property {Change[]} undo the changes that take back the latest ones, newest last
 * @property {import("./removed.js").Removed[]} [removed] hands that can be put back
 * @property {boolean} [offered] whether the server has been asked to make it the player's
 * @property {import("./model.js").Theirs | null} theirs the server's sheet, when it and ours have gone different ways
 * @property {{ code: string, params: object } | null} refusal why the server will not take what is waiting
 * @property {import("../wire/types.js").SheetFixture} [fixture] the tournament's table that it is for
 * @property {import("./table-code.js").TableCode} [code] that table's QR code, if this device has scanned it
 * @property {Sheet | null} [closed] the server's sheet, for as long as the tournament's desk has it closed
 */

const changes = changesIn("keybone.sheets");

/** @param {string} id @returns {Promise<Kept | null>} */
export const readKept = async (id) => (await answer((await openStore("readonly")).get(id))) ?? null;

/** Newest first. @returns {Promise<Kept[]>} */
export const readAll = async () =>
  (await answer((await openStore("readonly")).getAll())).sort((a, b) => b.changed - a.changed);

/**
 * Reads, changes and writes a sheet in one transaction. `step` returns what to store: null removes the sheet,
 * and undefined leaves it alone. Resolves, once that is on disk, to whether anything was written.
 * @param {string} id @param {(kept: Kept | null) => Kept | null | undefined} step
 */
export async function transact(id, step) {
  const store = await openStore("readwrite");
  const next = step((await answer(store.get(id))) ?? null);
  if (next === undefined) return false;
  if (next) store.put(next);
  else store.delete(id);
  await committed(store.transaction);
  changes.tellAll(next);
  return true;
}

/** As `transact`, for a sheet that may have been removed meanwhile; `step` returns only the fields to change.
 * @param {string} id @param {(kept: Kept) => Partial<Kept> | false} step */
export const amend = (id, step) =>
  transact(id, (kept) => {
    const fields = kept && step(kept);
    return fields ? { ...kept, ...fields } : undefined;
  });

/** What `read` gives, again after each change in any tab: undefined at first, and an Error if storage is barred.
 * @template T @param {(written: Kept | null) => Promise<T>} read @returns {T | Error | undefined} */
export function useStored(read) {
  const [value, setValue] = useState(/** @type {T | Error | undefined} */ (undefined));
  useLayoutEffect(() => {
    /** @param {Kept | null} written by this tab, which then need not read it back */
    const refresh = (written) =>
      read(written).then(setValue, (cause) => setValue(new Error("No storage", { cause })));
    refresh(null);
    return changes.listen(refresh);
  }, []);
  return value;
}
