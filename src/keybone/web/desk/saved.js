// The tournaments whose desks this device holds. Each change rereads the store, since another tab may share it.
import { isAnothers, storedPlayer } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {import("../wire/types.js").Me["tournaments"][number]} Listed */
/**
 * @typedef {object} Saved
 * @property {string} token
 * @property {string | null} owner the player whose list it is on
 * @property {boolean} [offered] whether the server has been asked to make it that player's
 * @property {Listed} [listed] as it was last seen here
 */

/** @returns {Record<string, Saved>} */
const all = () => recall("tournaments", {});

/** The present player's. */
export const savedDesks = () =>
  Object.fromEntries(Object.entries(all()).filter(([, { owner }]) => !isAnothers(owner)));

/** @param {string} id @param {string} token */
export function saveDesk(id, token) {
  const desk = { listed: savedDesks()[id]?.listed, token, owner: storedPlayer()?.id ?? null };
  remember("tournaments", { ...all(), [id]: desk });
}

/** Adds to what is known of one, unless it has been forgotten. @param {string} id @param {Partial<Saved>} news */
export function amendDesk(id, news) {
  const desk = savedDesks()[id];
  if (desk) remember("tournaments", { ...all(), [id]: { ...desk, ...news } });
}

/** @param {string} id */
export function forgetDesk(id) {
  if (id in savedDesks()) remember("tournaments", { ...all(), [id]: undefined });
}

/** Each of the present player's. */
export function forgetDesks() {
  for (const id of Object.keys(savedDesks())) forgetDesk(id);
}
