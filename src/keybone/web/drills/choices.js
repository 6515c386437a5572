// What the player last chose for drills: the game, the number of seats and the pace.
import { gameToOffer } from "../lib/games.js";
import { html, useState } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { currentLanguage, t } from "../lib/text.js";
import { Choice } from "../ui/controls.js";
import { tablesOf } from "./deals.js";

/** @typedef {"step" | "slow" | "normal" | "fast"} Pace */
/** @typedef {{ game?: string, seats?: number, pace?: Pace }} Choices */

/** @type {Pace[]} */
const PACES = ["step", "slow", "normal", "fast"];

/** @returns {Choices} */
const stored = () => recall("drills", {});

export function useChoices() {
  const [{ game, seats, pace = "normal" }, setChoices] = useState(stored);
  /** @param {Choices} changes */
  function change(changes) {
    remember("drills", { ...stored(), ...changes });
    setChoices((choices) => ({ ...choices, ...changes }));
  }
  const tables = tablesOf(gameToOffer([game], currentLanguage()));
  const rules = tables.find((table) => table.seats === seats) ?? tables[tables.length - 1];
  return { rules, pace, change };
}

/** @param {Pace} pace */
export const paceName = (pace) => t(pace === "step" ? "drill.pace.step" : `pace.${pace}`);

/** @param {{ pace: Pace, change: (changes: Choices) => void }} props */
export const PaceChoice = ({ pace, change }) => html`
  <${Choice} label=${t("drill.pace")} value=${pace} onChange=${(/** @type {Pace} */ pace) => change({ pace })}
    options=${PACES.map((value) => ({ value, label: paceName(value) }))} />`;
