// Making a table: on the server or, for bots when that cannot be reached, on this device.
import { ApiError, api, errorText, insist } from "../lib/api.js";
import { useEffect, useRef, useState } from "../lib/html.js";
import { ensurePlayer, typedName } from "../lib/player.js";
import { navigate } from "../lib/router.js";
import { settings } from "../lib/settings.js";
import { botLevels, rulesIn } from "../lib/setups.js";
import { HAS_SERVER } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { markAnswered, saveSeat, tokenToSend } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { dealHere } from "../table/deal-here.js";
import { notify, withdraw } from "../ui/notices.js";
import { leave } from "./leave.js";

/** @typedef {import("../lib/setups.js").Setup} Setup */

/** A signal too poor to make a table in this long is too poor to play on. */
const PATIENCE = 4000;
/** After this long, a tap that has had no answer seems not to have been felt. */
const NOTICED = 700;

/** It outlasts its table, which may be left. @returns {{ game: string, at: number } | null} */
export const lastStarted = () => recall("started", null);

/** Gives a request for the table's id, which makes one table however often it is sent.
 * @param {string} game @param {Setup} setup @param {boolean} friends @returns {() => Promise<string>} */
function requestFor(game, setup, friends) {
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
  return async () => {
    const { table, token } = await api("POST", "/api/tables", { body });
    saveSeat(table, token);
    markAnswered("new");
    return table;
  };
}

/** The table's id, or null if the server is out of reach. @param {string} game @param {Setup} setup */
async function tryServer(game, setup) {
  /** @type {Promise<"late">} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, "late"));
  if ((await Promise.race([ensurePlayer(), late])) === "late") return null;
  const request = requestFor(game, setup, false);
  const made = request().catch((error) => {
    if (error instanceof ApiError && error.passing) return null;
    throw error;
  });
  const table = await Promise.race([made, late]);
  if (table !== "late") return table;
  // It may have been made after all, and would then wait among the player's matches.
  markAnswered("new");
  made.then((id) => id ?? insist(request)).then(abandon, () => {});
  return null;
}

/** @param {string} id */
const abandon = (id) => insist(() => leave(id)).catch(() => {});

/** The new table's address, if there is one.
 * @param {string} game @param {Setup} setup @param {boolean} friends @param {() => boolean} stillWanted */
async function makeTable(game, setup, friends, stillWanted) {
  if (!friends && (!HAS_SERVER || settings.onDevice)) {
    ensurePlayer();
    return dealHere(game, setup);
  }
  const table = await (friends
    ? ensurePlayer().then(() => requestFor(game, setup, true)())
    : tryServer(game, setup));
  if (!stillWanted()) return void (table && abandon(table));
  if (table) return `/t/${table}`;
  const path = await dealHere(game, setup);
  if (path) notify(t("local.instead"));
  return path;
}

/** A function that makes a table and goes to it, unless the player has gone elsewhere meanwhile. `friends` leaves the
 * other seats open. @param {{ replace?: boolean }} options */
export function useStart(options = {}) {
  const [busy, setBusy] = useState(false);
  const here = useRef(true);
  useEffect(
    () => () => {
      here.current = false;
    },
    [],
  );
  /** @param {string} game @param {Setup} setup */
  return async (game, setup, friends = false) => {
    if (busy) return;
    setBusy(true);
    const slow = setTimeout(notify, NOTICED, t("dealing"));
    const path = await makeTable(game, setup, friends, () => here.current).catch(
      (error) => void notify(errorText(error)),
    );
    clearTimeout(slow);
    withdraw(t("dealing"));
    if (!path || !here.current) return setBusy(false);
    remember("started", { game, at: Date.now() });
    navigate(path, options);
  };
}
