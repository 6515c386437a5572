import { html } from "../lib/html.js";
import { changeSettings, LANGUAGES, settings } from "../lib/settings.js";
import { HAS_SERVER } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Choice, Switch } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Tile } from "./tile.js";

/** @typedef {import("../lib/settings.js").Settings} Settings */

/** @param {keyof Settings} key */
const change = (key) => (/** @type {unknown} */ value) => changeSettings({ [key]: value });

/** @param {keyof Settings} key */
const toggle = (key) => html`
  <${Switch} label=${t(`settings.${key}`)} hint=${t(`settings.${key}.hint`)} checked=${settings[key]} onChange=${change(key)} />`;

/** @param {keyof Settings} key @param {string[]} values */
const choice = (key, values) => html`
  <${Choice} label=${t(`settings.${key}`)} value=${settings[key]} onChange=${change(key)}
    options=${values.map((value) => ({ value, label: t(`settings.${key}.${value}`) }))} />`;

/** With no server there is no other way. */
export const OnDeviceSwitch = () => HAS_SERVER && toggle("onDevice");

/** @param {{ onClose: () => void }} props */
export function SettingsDialog({ onClose }) {
  const languages = Object.entries(LANGUAGES).map(([value, name]) => ({
    value,
    label: html`<span lang=${value}>${name}</span>`,
  }));
  return html`
    <${Dialog} title=${t("settings")} onClose=${onClose}>
      <${Choice} label=${t("settings.language")} value=${settings.language} options=${languages} onChange=${change("language")} />
      ${toggle("large")}
      ${choice("pips", ["plain", "colour", "numerals"])}
      <div class="row centred">${["6-5", "4-3", "2-1"].map((tile) => html`<${Tile} tile=${tile} silent />`)}</div>
      ${choice("sort", ["suit", "weight"])}
      <div class="divided">
        ${toggle("sound")} ${toggle("confirm")} ${toggle("autoPass")}
        ${"vibrate" in navigator && toggle("buzz")} ${HAS_SERVER && toggle("reactions")} ${toggle("still")}
        <${OnDeviceSwitch} />
      </div>
    <//>`;
}
