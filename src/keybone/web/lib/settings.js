// This device's preferences. The whole app is drawn again when one changes.
import { recall, remember } from "./storage.js";

export const LANGUAGES = { en: "English", es: "Español" };

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const DEFAULTS = {
  language: spoken ?? "en",
  name: "",
  large: false,
  pips: /** @type {"plain" | "colour" | "numerals"} */ ("plain"),
  sound: true,
  still: false,
  buzz: false,
  confirm: false,
  autoPass: false,
  reactions: true,
  onDevice: false,
  sort: /** @type {"suit" | "weight"} */ ("suit"),
  pace: /** @type {import("../wire/types.js").TableView["pace"]} */ ("normal"),
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...recall("settings", {}) };
if (!(settings.language in LANGUAGES)) settings.language = DEFAULTS.language;

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Only choices are stored, so the rest keep following the browser and our defaults.
  remember("settings", { ...recall("settings", {}), ...changes });
  dispatchEvent(new Event("settingschange"));
}

/** The name is the player's, so unlike the other settings it must be the same in every tab. */
export function rereadName() {
  const { name } = { ...DEFAULTS, ...recall("settings", {}) };
  if (name !== settings.name) changeSettings({ name });
}

/** Whether things should jump to their places instead of moving there. */
export const isStill = () => settings.still || stillness.matches;
