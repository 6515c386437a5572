// A tournament's name, rounds, finals and clock, as they are typed: at set-up, and when they are changed later.
import { characters, tidyName } from "../lib/names.js";
import { t } from "../lib/text.js";
import { FORMATS, MAX_MINUTES, MAX_ROUNDS, MAX_TITLE } from "../wire/tournaments.js";
import { readNumber } from "./state.js";

/** @typedef {{ name: string, rounds: string, finals: number, minutes: string }} Plan */
/** @typedef {{ game: string, seats: number, format: string }} Kind */
/** @typedef {Partial<Record<keyof Plan | "roster", string>>} Faults */

/** The formats that suit, each with how many names make an entrant. @param {string} game @param {number} seats
 * @returns {Record<string, number>} */
export const formatsFor = (game, seats) =>
  /** @type {Record<string, Record<number, Record<string, number>>>} */ (FORMATS)[game][seats];

/** Whether its entrants could go on to a knockout as they are. @param {Kind} kind */
export function takesFinals({ game, seats, format }) {
  const formats = formatsFor(game, seats);
  return format !== "knockout" && formats.knockout === formats[format];
}

/** What to send, and what is wrong with it. Rounds that are left blank are the server's to choose.
 * @param {Plan} plan @param {Kind} kind */
export function readPlan(plan, kind) {
  /** @type {Faults} */
  const faults = {};
  /** @param {"rounds" | "minutes"} key @param {number} least @param {number} most */
  function number(key, least, most) {
    if (!plan[key].trim()) return null;
    const read = readNumber(plan[key]);
    if (read === null || read < least || read > most) faults[key] = t("desk.number", { least, most });
    return read;
  }
  const name = tidyName(plan.name);
  if (!name) faults.name = t("error.needs-title");
  if (characters(name).length > MAX_TITLE) faults.name = t("desk.too-long", { limit: MAX_TITLE });
  const values = {
    name,
    rounds: kind.format === "knockout" ? null : number("rounds", 1, MAX_ROUNDS),
    finals: takesFinals(kind) ? plan.finals : 0,
    minutes: number("minutes", 0, MAX_MINUTES) ?? 0,
  };
  return { values, faults };
}

/** The field that a refusal belongs beside. @param {import("../lib/api.js").ApiError} error
 * @returns {keyof Faults | undefined} */
export function placeOf({ code, params }) {
  if ("entrant" in params || /^too-\w+-entrants$/.test(code)) return "roster";
  if (code === "needs-title" || code === "bad-name") return "name";
  if (code === "too-many-rounds" || code === "already-played") return "rounds";
  return code === "bad-finals" ? "finals" : undefined;
}
