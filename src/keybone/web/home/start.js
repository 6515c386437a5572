// What a player last chose for each game, and making a table from it.
import { fitHouseRules, hasPartners, usualSeats } from "../game/rules.js";
import { api, errorText } from "../lib/api.js";
import { useState } from "../lib/html.js";
import { nameFault } from "../lib/names.js";
import { ensurePlayer } from "../lib/player.js";
import { navigate } from "../lib/router.js";
import { changeSettings, settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { markAnswered, saveSeat, tokenToSend } from "../lib/tables.js";
import { notify } from "../ui/notices.js";
import { DEFAULT_LEVEL } from "../ui/table-options.js";

// A good partner against fair opponents: a first match that can be won.
const DEFAULTS = {
  house: /** @type {string[]} */ ([]),
  partner: "champion",
  opponents: DEFAULT_LEVEL,
  help: true,
};

/** @typedef {typeof DEFAULTS & import("../ui/table-options.js").Options & { seats: number }} Setup */

/** A table for friends starts from the rules played alone, until it has choices of its own.
 * @param {string} game @returns {Setup} */
export const setupFor = (game, friends = false) => ({
  ...DEFAULTS,
  seats: usualSeats(game),
  ...recall(`setup.${game}`, {}),
  pace: settings.pace,
  timer: 0,
  ...(friends && { help: false, ...recall(`setup.friends.${game}`, {}) }),
});

/** @param {string} game @param {Setup} setup @param {boolean} friends */
export function saveSetup(game, { pace, timer, partner, opponents, ...rest }, friends) {
  if (friends) remember(`setup.friends.${game}`, { ...rest, pace, timer });
  else {
    remember(`setup.${game}`, { ...rest, partner, opponents });
    changeSettings({ pace });
  }
}

/** It outlasts its table, which may be left. @returns {{ game: string, at: number } | null} */
export const lastStarted = () => recall("started", null);

/** A function that makes a table and goes to it. `friends` leaves the other seats open.
 * @param {{ replace?: boolean }} options */
export function useStart(options = {}) {
  const [busy, setBusy] = useState(false);
  /** @param {string} game @param {Setup} setup */
  return async (game, setup, friends = false) => {
    if (busy) return;
    setBusy(true);
    await ensurePlayer();
    /** @param {number} seat */
    const other = (seat) =>
      friends ? "open" : seat === 2 && hasPartners(game) ? setup.partner : setup.opponents;
    const body = {
      game,
      rules: fitHouseRules(game, setup.seats, setup.house),
      seats: Array.from({ length: setup.seats }, (_, seat) => (seat ? other(seat) : "me")),
      // A name that was left too long in a form must not stop a game against bots.
      name: (!nameFault(settings.name) && settings.name.trim()) || undefined,
      pace: setup.pace,
      help: setup.help,
      ...(friends && { timer: setup.timer, hold: true }),
      token: tokenToSend("new"),
    };
    try {
      const { table, token } = await api("POST", "/api/tables", { body });
      saveSeat(table, token);
      markAnswered("new");
      remember("started", { game, at: Date.now() });
      navigate(`/t/${table}`, options);
    } catch (error) {
      notify(errorText(error));
      setBusy(false);
    }
  };
}
