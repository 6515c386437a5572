// /new/GAME: seats, levels and house rules.
import {
  fitHouseRules,
  GAMES,
  hasPartners,
  isTarget,
  scoresPips,
  seatCounts,
  targetOf,
  variantOf,
} from "../game/rules.js";
import { useDraft } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { nameFault } from "../lib/names.js";
import { changeSettings, settings } from "../lib/settings.js";
import { saveSetup, setupFor } from "../lib/setups.js";
import { HAS_SERVER } from "../lib/site.js";
import { t } from "../lib/text.js";
import { RulesDialog } from "../rules/dialog.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { HouseRules } from "../ui/house-rules.js";
import { IconButton } from "../ui/icon.js";
import { NameField } from "../ui/name-field.js";
import { NotFound } from "../ui/problem.js";
import { OnDeviceSwitch } from "../ui/settings.js";
import { LevelChoice, TableOptions } from "../ui/table-options.js";
import { TargetField } from "../ui/target-field.js";
import { useStart } from "./start.js";

export const assets = { texts: ["setup"], styles: ["home/forms.css"] };

/** @typedef {import("../lib/setups.js").Setup} Setup */

/** A card that shows a choice, and opens to change it.
 * @param {{ label: string, value: string, children: import("../lib/html.js").Children }} props */
const Fold = ({ label, value, children }) => html`
  <details class="card fold"><summary><span>${label}<small>${value}</small></span></summary><div class="stack">${children}</div></details>`;

/** The traditional match or the short one. @param {{ game: string, house: string[], onChange: (house: string[]) => void }} props */
function Length({ game, house, onChange }) {
  const n = targetOf(game, house);
  const usual = n === targetOf(game, []);
  const options = ["long", "short"].map((value) => ({
    value,
    label: t(`length.${value}${usual ? "" : ".other"}`, { game, n }),
    hint: t(`length.${value}${usual || value === "short" ? "" : ".other"}.hint`, { game }),
  }));
  const others = house.filter((name) => name !== "no-reset");
  return html`
    <${Choice} label=${t("length")} value=${house.includes("no-reset") ? "short" : "long"} options=${options}
      onChange=${(/** @type {string} */ value) => onChange(value === "short" ? [...others, "no-reset"] : others)} />`;
}

/** @param {{ game: string }} props */
function SetupForm({ game }) {
  const [withFriends, setWithFriends] = useDraft(
    "friends",
    HAS_SERVER && new URLSearchParams(location.search).has("friends"),
  );
  const [changes, setChanges] = useDraft(`setup.${game}`, /** @type {Partial<Setup>} */ ({}));
  const [reading, setReading] = useState(false);
  const start = useStart({ replace: true });
  const chosen = { ...setupFor(game, withFriends), ...changes, ...(!withFriends && { timer: 0 }) };
  const setup = { ...chosen, house: fitHouseRules(game, chosen.seats, chosen.house) };

  /** @param {Partial<Setup>} more */
  const change = (more) => setChanges({ ...changes, ...more });
  /** @param {keyof Setup} key */
  const setter = (key) => (/** @type {unknown} */ value) => change({ [key]: value });
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    if (withFriends && nameFault(settings.name)) {
      /** @type {HTMLElement} */ (event.currentTarget.querySelector(".field input")).focus();
      return;
    }
    saveSetup(game, setup, withFriends);
    start(game, setup, withFriends);
  }
  /** @param {"partner" | "opponents"} who */
  const level = (who) => html`
    <${Fold} label=${t(`setup.${who}`)} value="${t(`level.${setup[who]}`)}. ${t(`level.${setup[who]}.line`)}">
      <${LevelChoice} label=${t(`setup.${who}.level`)} value=${setup[who]} onChange=${setter(who)} />
    <//>`;

  // What sets the length of the match is asked outside the fold.
  const outside = scoresPips(game) ? "target" : "no-reset";
  const house = setup.house
    .filter((name) => (isTarget(name) ? "target" : name) !== outside)
    .map((name) => houseRuleName(name, game));
  const company = [false, true].map((value) => ({ value, label: t(value ? "setup.friends" : "setup.bots") }));
  return html`
    <${TopBar} title=${t(`game.${game}`)} back="/"><${IconButton} icon="help" label=${t("rules")} onClick=${() => setReading(true)} /><//>
    <main>
      <form class="page setup" onSubmit=${submit}>
        ${HAS_SERVER && html`<${Choice} label=${t("setup.who")} value=${withFriends} options=${company} onChange=${setWithFriends} />`}
        ${
          withFriends &&
          html`<${NameField} value=${settings.name} onInput=${(/** @type {string} */ name) => changeSettings({ name })} />`
        }
        ${
          seatCounts(game).length > 1 &&
          html`<${Choice} label=${t("setup.seats")} value=${setup.seats} onChange=${setter("seats")}
            hint=${t(`setup.seats.${setup.house.includes("boneyard") ? "boneyard" : setup.seats}`, { game })}
            options=${seatCounts(game).map((value) => ({ value, label: value }))} />`
        }
        ${variantOf(game).house.includes("no-reset") && html`<${Length} game=${game} house=${setup.house} onChange=${setter("house")} />`}
        ${scoresPips(game) && html`<${TargetField} game=${game} value=${setup.house} onChange=${setter("house")} />`}
        <div class="folds">
          ${!withFriends && hasPartners(game) && level("partner")}
          ${!withFriends && level("opponents")}
          <${Fold} label=${t("house")} value=${house.join(", ") || t("house.none")}>
            <${HouseRules} game=${game} seats=${setup.seats} value=${setup.house} omit=${[outside]} onChange=${setter("house")} />
          <//>
        </div>
        <${TableOptions} value=${setup} friends=${withFriends} onChange=${change} />
        ${!withFriends && html`<${OnDeviceSwitch} />`}
        <div class="pinned"><button type="submit" class="button primary big">${t(withFriends ? "setup.invite" : "setup.deal")}</button></div>
      </form>
      ${reading && html`<${RulesDialog} rules=${{ game, seats: setup.seats, house: setup.house }} onClose=${() => setReading(false)} />`}
    </main>`;
}

/** @param {{ parts: string[] }} props */
export default function SetupPage({ parts: [, game, extra] }) {
  return GAMES.includes(game) && !extra
    ? html`<${SetupForm} key=${game} game=${game} />`
    : html`<${NotFound} />`;
}
