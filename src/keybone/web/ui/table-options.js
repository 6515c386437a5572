// A table's options, as they are chosen before it is made and changed while it plays.
import { html } from "../lib/html.js";
import { OFFERED_LEVELS } from "../lib/setups.js";
import { t } from "../lib/text.js";
import { PAUSES } from "../wire/constants.js";
import { Choice, Switch } from "./controls.js";

const TIMERS = [0, 20, 45, 120];

/** @param {{ label: string, value: string, onChange: (level: string) => void }} props */
export const LevelChoice = ({ label, value, onChange }) => html`
  <${Choice} label=${label} value=${value} onChange=${onChange}
    options=${OFFERED_LEVELS.map((level) => ({ value: level, label: t(`level.${level}`), hint: t(`level.${level}.line`) }))} />`;

/** @typedef {Pick<import("../wire/types.js").TableView, "pace" | "timer" | "help">} Options */

/** The turn timer is offered only with `friends`.
 * @param {{ value: Options, friends: boolean, onChange: (change: Partial<Options>) => void }} props */
export function TableOptions({ value: { pace, timer, help }, friends, onChange }) {
  const timers = [...new Set([...TIMERS, timer])].map((n) => ({
    value: n,
    label: n ? t("timer.seconds", { n }) : t("timer.off"),
  }));
  return html`
    <${Choice} label=${t("pace")} value=${pace} options=${Object.keys(PAUSES).map((value) => ({ value, label: t(`pace.${value}`) }))}
      onChange=${(/** @type {Options["pace"]} */ pace) => onChange({ pace })} />
    ${
      (friends || timer > 0) &&
      html`<${Choice} label=${t("timer")} hint=${t("timer.hint")} value=${timer} options=${timers}
        onChange=${(/** @type {number} */ timer) => onChange({ timer })} />`
    }
    <${Switch} label=${t("help")} hint=${t(friends ? "help.hint.friends" : "help.hint")} checked=${help}
      onChange=${(/** @type {boolean} */ help) => onChange({ help })} />`;
}
