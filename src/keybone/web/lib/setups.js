// What a player last chose for each game.
import { fitHouseRules, partnerOf, seatsOf, usualSeats } from "../game/rules.js";
import { LEVELS } from "../wire/constants.js";
import { changeSettings, settings } from "./settings.js";
import { HAS_SERVER } from "./site.js";
import { recall, remember } from "./storage.js";

/** The weakest first. Champion thinks on the server. */
export const OFFERED_LEVELS = LEVELS.filter((level) => HAS_SERVER || level !== "champion");
export const DEFAULT_LEVEL = "regular";
const STRONGEST = OFFERED_LEVELS[OFFERED_LEVELS.length - 1];

// A good partner against fair opponents: a first match that can be won.
const DEFAULTS = {
  house: /** @type {string[]} */ ([]),
  partner: STRONGEST,
  opponents: DEFAULT_LEVEL,
  help: true,
};

/** @typedef {typeof DEFAULTS & Pick<import("../wire/types.js").TableView, "pace" | "timer"> & { seats: number }} Setup */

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

/** @param {string} game @param {Setup} setup @returns {import("../game/rules.js").Rules} */
export const rulesIn = (game, { seats, house }) => ({
  game,
  seats,
  house: fitHouseRules(game, seats, house),
});

/** The level of each seat after the player's. @param {string} game @param {Setup} setup */
export const botLevels = (game, setup) =>
  seatsOf(setup)
    .slice(1)
    .map((seat) => (seat === partnerOf({ game }, 0) ? setup.partner : setup.opponents));
