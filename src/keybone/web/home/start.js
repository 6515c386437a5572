// Making a table: on the server or, for bots when that cannot be reached, on this device.
import { ApiError, api, errorText } from "../lib/api.js";
import { useState } from "../lib/html.js";
import { ensurePlayer, typedName } from "../lib/player.js";
import { navigate } from "../lib/router.js";
import { settings } from "../lib/settings.js";
import { botLevels, rulesIn } from "../lib/setups.js";
import { HAS_SERVER } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { markAnswered, saveSeat, tokenToSend } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { dealHere } from "../table/deal-here.js";
import { notify } from "../ui/notices.js";
import { leave } from "./leave.js";

/** @typedef {import("../lib/setups.js").Setup} Setup */

/** A signal too poor to make a table in this long is too poor to play on. */
const PATIENCE = 4000;

/** It outlasts its table, which may be left. @returns {{ game: string, at: number } | null} */
export const lastStarted = () => recall("started", null);

/** Gives its id. @param {string} game @param {Setup} setup @param {boolean} friends @returns {Promise<string>} */
async function makeOnServer(game, setup, friends) {
  const body = {
    game,
    rules: rulesIn(game, setup).house,
    seats: ["me", ...botLevels(game, setup).map((level) => (friends ? "open" : level))],
    // A name that was left too long in a form must not stop a game against bots.
    name: typedName(),
    pace: setup.pace,
    help: setup.help,
    ...(friends && { timer: setup.timer, hold: true }),
    token: tokenToSend("new"),
  };
  const { table, token } = await api("POST", "/api/tables", { body });
  saveSeat(table, token);
  markAnswered("new");
  return table;
}

/** The table's id, or null if the server is out of reach. @param {string} game @param {Setup} setup */
async function tryServer(game, setup) {
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  if ((await Promise.race([ensurePlayer(), late])) === null) return null;
  const made = makeOnServer(game, setup, false).catch((error) => {
    if (error instanceof ApiError && error.passing) return null;
    throw error;
  });
  const table = await Promise.race([made, late]);
  // One that is made after all would wait among the player's matches.
  if (!table) made.then((unwanted) => (unwanted ? leave(unwanted) : undefined)).catch(() => {});
  return table;
}

/** The new table's address, if there is one. @param {string} game @param {Setup} setup @param {boolean} friends */
async function makeTable(game, setup, friends) {
  if (friends) {
    await ensurePlayer();
    return `/t/${await makeOnServer(game, setup, true)}`;
  }
  if (!HAS_SERVER || settings.onDevice) {
    ensurePlayer();
    return dealHere(game, setup);
  }
  const table = await tryServer(game, setup);
  if (table) return `/t/${table}`;
  const path = await dealHere(game, setup);
  if (path) notify(t("local.instead"));
  return path;
}

/** A function that makes a table and goes to it. `friends` leaves the other seats open.
 * @param {{ replace?: boolean }} options */
export function useStart(options = {}) {
  const [busy, setBusy] = useState(false);
  /** @param {string} game @param {Setup} setup */
  return async (game, setup, friends = false) => {
    if (busy) return;
    setBusy(true);
    const path = await makeTable(game, setup, friends).catch((error) => void notify(errorText(error)));
    if (!path) return setBusy(false);
    remember("started", { game, at: Date.now() });
    navigate(path, options);
  };
}
