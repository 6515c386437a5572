// Gives the present player the seats and sheets that this device holds only by their tokens. Each is offered once.
import { api } from "./api.js";
import { answer, openStore } from "./database.js";
import { amendTable, savedTables } from "./tables.js";

/** @typedef {Record<"tables" | "sheets", { id: string, token: string }[]>} Found */

const AT_ONCE = 50;

const storedSheets = async () => answer((await openStore("readonly")).getAll());

/** Null if there is nothing. A sheet that the server has yet to see is tied when it gets there.
 * @returns {Promise<Found | null>} */
export async function unoffered() {
  const [tables, sheets] = [
    Object.entries(savedTables()).map(([id, table]) => ({ ...table, id })),
    (await storedSheets().catch(() => [])).filter((kept) => !kept.opening),
  ].map((all) => all.filter(({ offered }) => !offered).map(({ id, token }) => ({ id, token })));
  return tables.length || sheets.length ? { tables, sheets } : null;
}

/** @param {string} id */
async function markSheet(id) {
  const store = await openStore("readwrite");
  const kept = await answer(store.get(id));
  if (kept) await answer(store.put({ ...kept, offered: true }));
}

/** Gives whether the player took any. @param {Found} found */
export async function offer(found) {
  let taken = 0;
  while (found.tables.length || found.sheets.length) {
    const body = { tables: found.tables.splice(0, AT_ONCE), sheets: found.sheets.splice(0, AT_ONCE) };
    const { tables, sheets } = await api("POST", "/api/me/adopt", { body });
    taken += tables.length + sheets.length;
    for (const { id } of body.tables) amendTable(id, { offered: true });
    for (const { id } of body.sheets) await markSheet(id);
  }
  return taken > 0;
}
