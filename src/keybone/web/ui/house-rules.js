import { fitHouseRules, houseRulesFor, isRuledOut, scoresPips, targetOf, variantOf } from "../game/rules.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Stepper, Switch } from "./controls.js";
import { TargetField, withTarget } from "./target-field.js";

/**
 * Offers the house rules that apply, except those in `omit`. `value` holds names as the API takes them.
 * @param {{ game: string, seats: number, value: string[], omit?: string[], onChange: (house: string[]) => void }} props
 */
export function HouseRules({ game, seats, value, omit = [], onChange }) {
  /** @param {string} name @param {boolean} on */
  const toggle = (name, on) =>
    onChange(fitHouseRules(game, seats, on ? [...value, name] : value.filter((other) => other !== name)));
  /** @param {number} wins */
  const setTarget = (wins) => onChange(withTarget(game, value, wins));
  const target = !omit.includes("target") && variantOf(game).target;
  const names = houseRulesFor(game, seats).filter((name) => !omit.includes(name));
  return html`
    <div class="divided">
      ${
        target &&
        (scoresPips(game)
          ? html`<${TargetField} key=${game} game=${game} value=${value} onChange=${onChange} />`
          : html`<${Stepper} label=${t("house.target")} value=${targetOf(game, value)} min=${target.least} max=${target.most} onChange=${setTarget} />`)
      }
      ${names.map(
        (name) => html`
          <${Switch} key=${name} label=${t(`house.${name}`, { game })} hint=${t(`house.${name}.hint`, { game })}
            checked=${value.includes(name)} disabled=${isRuledOut(name, value)}
            onChange=${(/** @type {boolean} */ on) => toggle(name, on)} />`,
      )}
    </div>`;
}
