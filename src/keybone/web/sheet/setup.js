// Starting a sheet: its players and its house rules.
import { fitHouseRules, seatCounts, usualSeats } from "../game/rules.js";
import { useDraft } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { navigateFromHere } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { HouseRules } from "../ui/house-rules.js";
import { notSaved, startSheet } from "./entries.js";
import { NamesForm } from "./names.js";

const NAMES_KEPT = 24;

/** @param {Omit<import("./model.js").Sheet, "version">} begun @param {boolean} replace */
export async function openSheet(begun, replace) {
  const navigate = navigateFromHere();
  try {
    navigate(`/score/s/${await startSheet(begun)}`, { replace });
    // Asks the browser not to clear the sheets when it is short of space.
    navigator.storage?.persist?.();
    return true;
  } catch (error) {
    return notSaved(error);
  }
}

/** @param {{ game: string }} props */
export function Setup({ game }) {
  const [last] = useState(() =>
    recall(`sheet.last.${game}`, { seats: usualSeats(game), house: /** @type {string[]} */ ([]) }),
  );
  const [known] = useState(() => recall("sheet.names", /** @type {string[]} */ ([])));
  const [seats, setSeats] = useDraft("sheet.seats", last.seats);
  const [house, setHouse] = useDraft("sheet.house", last.house);
  const [texts, setTexts] = useDraft("sheet.players", ["", "", "", ""]);
  const rules = fitHouseRules(game, seats, house);
  /** @param {string[]} players */
  function begin(players) {
    remember(`sheet.last.${game}`, { seats, house: rules });
    const typed = players.filter((_, seat) => texts[seat].trim());
    remember("sheet.names", [...new Set([...typed, ...known])].slice(0, NAMES_KEPT));
    return openSheet({ game, rules, matches: [{ players, hands: [] }] }, true);
  }
  return html`
    <${TopBar} title=${t(`game.${game}`)} back="/score" />
    <main class="page">
      ${
        seatCounts(game).length > 1 &&
        html`<${Choice} label=${t("sheet.players")} value=${seats} onChange=${setSeats} options=${seatCounts(game).map((value) => ({ value, label: value }))} />`
      }
      <${NamesForm} game=${game} texts=${texts.slice(0, seats)} known=${known} action=${t("sheet.start")} onSubmit=${begin}
        onChange=${(/** @type {string[]} */ typed) => setTexts([...typed, ...texts.slice(seats)])}>
        <details class="card fold">
          <summary>
            <span>${t("house")}<small>${rules.map((name) => houseRuleName(name, game)).join(" · ") || t("house.none")}</small></span>
          </summary>
          <${HouseRules} game=${game} seats=${seats} value=${rules} onChange=${setHouse} />
        </details>
      <//>
    </main>`;
}
