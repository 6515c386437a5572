// What a new tournament plays, and in which format.
import { fitHouseRules, isTarget, seatCounts, targetOf, usualSeats, variantOf } from "../game/rules.js";
import { gamesByIsland, gameToOffer } from "../lib/games.js";
import { html } from "../lib/html.js";
import { currentLanguage, t } from "../lib/text.js";
import { Choice } from "../ui/controls.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { HouseRules } from "../ui/house-rules.js";
import { formatsFor } from "./plan.js";

/** Each game keeps its own house rules, so a look at another loses nothing.
 * @typedef {{ game: string, seats: number, format: string, houses: Record<string, string[]> }} Wishes */

export const NO_RESET = "no-reset";

/** What is wished for, as far as it suits the game. @param {Wishes} wishes */
export function chosenBy(wishes) {
  const game = gameToOffer([wishes.game], currentLanguage());
  const seats = seatCounts(game).includes(wishes.seats) ? wishes.seats : usualSeats(game);
  const format = wishes.format in formatsFor(game, seats) ? wishes.format : "swiss";
  return { game, seats, format, rules: fitHouseRules(game, seats, wishes.houses[game] ?? [NO_RESET]) };
}

/** @param {string} game @param {string[]} rules */
function summaryOf(game, rules) {
  const target = variantOf(game).target ? [`target=${targetOf(game, rules)}`] : [];
  const names = [...target, ...rules.filter((name) => !isTarget(name))];
  return names.map((name) => houseRuleName(name, game)).join(" · ") || t("house.none");
}

/** @param {{ wishes: Wishes, onChange: (changes: Partial<Wishes>) => void }} props */
export function GameFields({ wishes, onChange }) {
  const { game, seats, format, rules } = chosenBy(wishes);
  /** @param {keyof Wishes} key */
  const setter = (key) => (/** @type {unknown} */ value) => onChange({ [key]: value });
  const games = gamesByIsland(currentLanguage()).flat();
  const formats = Object.keys(formatsFor(game, seats));
  const resets = variantOf(game).house.includes(NO_RESET) && !rules.includes(NO_RESET);
  return html`
    <div class="desk-games">
      <${Choice} label=${t("desk.setup.game")} value=${game} onChange=${setter("game")}
        options=${games.map((value) => ({ value, label: t(`game.${value}`) }))} />
    </div>
    ${
      seatCounts(game).length > 1 &&
      html`<${Choice} label=${t("desk.setup.seats")} hint=${t("desk.setup.seats.hint")} value=${seats} onChange=${setter("seats")}
        options=${seatCounts(game).map((value) => ({ value, label: value }))} />`
    }
    <details class="card fold">
      <summary><span>${t(variantOf(game).target ? "desk.setup.rules" : "house")}<small>${summaryOf(game, rules)}</small></span></summary>
      <${HouseRules} game=${game} seats=${seats} value=${rules}
        onChange=${(/** @type {string[]} */ house) => onChange({ houses: { ...wishes.houses, [game]: house } })} />
      ${resets && html`<p class="muted">${t("desk.setup.resets")}</p>`}
    </details>
    <${Choice} label=${t("desk.setup.format")} value=${format} onChange=${setter("format")}
      options=${formats.map((value) => ({ value, label: t(`format.${value}`), hint: t(`desk.format.${value}`) }))} />`;
}
