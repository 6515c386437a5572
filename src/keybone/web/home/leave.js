// Giving up a seat at one of the server's tables, from outside it.
import { api } from "../lib/api.js";
import { regainSeat } from "../lib/player.js";
import { forgetTable, tokenFor } from "../lib/tables.js";

/** The seat is given up, or friends would wait for someone who can never return. @param {string} id */
export async function leave(id) {
  const saved = tokenFor(id);
  // A saved token may have been replaced, while the cookie still holds the seat.
  for (const findToken of [() => saved, () => regainSeat(id, saved)]) {
    try {
      const token = await findToken();
      if (!token) continue;
      await api("POST", `/api/tables/${id}/commands`, { token, body: { do: "leave" } });
      break;
    } catch (error) {
      if (![401, 404].includes(/** @type {any} */ (error).status)) throw error;
    }
  }
  forgetTable(id);
}
