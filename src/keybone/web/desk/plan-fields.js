// The fields for how long a tournament lasts.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Choice, Field } from "../ui/controls.js";
import { takesFinals } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */

const FINALISTS = [0, 2, 4, 8, 16];

/**
 * `advice` is about the rounds, and `suggested` is how many a blank means. Those of a `fixed` plan cannot change.
 * @param {{ plan: Plan, kind: import("./plan.js").Kind, faults: import("./plan.js").Faults, advice: string,
 *   suggested?: number, fixed?: boolean, onChange: (changes: Partial<Plan>) => void }} props
 */
export function PlanFields({ plan, kind, faults, advice, suggested, fixed, onChange }) {
  /** @param {"rounds" | "minutes"} key @param {string} hint @param {number} [placeholder] */
  const number = (key, hint, placeholder) => html`
    <div class="desk-number">
      <${Field} label=${t(`desk.plan.${key}`)} value=${plan[key]} error=${faults[key]} placeholder=${placeholder}
        inputmode="numeric" autocomplete="off" onInput=${(/** @type {string} */ text) => onChange({ [key]: text })} />
      <small>${hint}</small>
    </div>`;
  const options = [...new Set([...FINALISTS, plan.finals])].map((n) => ({
    value: n,
    label: n || t("desk.plan.finals.none"),
  }));
  return html`
    ${fixed || kind.format === "knockout" ? advice && html`<p class="muted">${advice}</p>` : number("rounds", advice, suggested)}
    ${
      !fixed &&
      takesFinals(kind) &&
      html`
        <div tabindex="-1" data-fault=${Boolean(faults.finals)}>
          <${Choice} label=${t("desk.plan.finals")} hint=${t("desk.plan.finals.hint")} value=${plan.finals} options=${options}
            onChange=${(/** @type {number} */ finals) => onChange({ finals })} />
          ${faults.finals && html`<p class="error" role="alert">${faults.finals}</p>`}
        </div>`
    }
    ${number("minutes", t("desk.plan.minutes.hint"))}`;
}
