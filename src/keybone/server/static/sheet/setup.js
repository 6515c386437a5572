// Starting a sheet: from nothing, or from a record.
import { fitHouseRules } from "../app/games.js";
import { html, useState } from "../app/html.js";
import { navigate } from "../app/router.js";
import { recall, remember } from "../app/storage.js";
import { t } from "../app/text.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { HouseRules, houseRuleName } from "../ui/house-rules.js";
import { Note } from "../ui/notices.js";
import { notSaved, startSheet } from "./entries.js";
import { NamesForm } from "./names.js";

/** @typedef {{ game: string, rules: string[], players: string[], hands: import("./scorer.js").Hand[],
 *   deals: boolean, unfinished: boolean }} Imported */

const NAMES_KEPT = 24;

/** @param {Omit<Imported, "deals" | "unfinished">} first @param {boolean} replace */
async function start({ game, rules, players, hands }, replace) {
  try {
    navigate(`/score/s/${await startSheet({ game, rules, matches: [{ players, hands }] })}`, { replace });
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
    recall(`sheet.last.${game}`, { seats: 4, house: /** @type {string[]} */ ([]) }),
  );
  const [known] = useState(() => recall("sheet.names", /** @type {string[]} */ ([])));
  const [seats, setSeats] = useState(last.seats);
  const [house, setHouse] = useState(last.house);
  const [texts, setTexts] = useState(["", "", "", ""]);
  const rules = fitHouseRules(game, seats, house);
  /** @param {string[]} players */
  function begin(players) {
    remember(`sheet.last.${game}`, { seats, house: rules });
    const typed = players.filter((_, seat) => texts[seat].trim());
    remember("sheet.names", [...new Set([...typed, ...known])].slice(0, NAMES_KEPT));
    return start({ game, rules, players, hands: [] }, true);
  }
  return html`
    <${TopBar} title=${t(`game.${game}`)} back="/score" />
    <main class="page">
      ${
        game === "cut-throat" &&
        html`<${Choice} label=${t("sheet.players")} value=${seats} onChange=${setSeats} options=${[2, 3, 4].map((value) => ({ value, label: value }))} />`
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

/** Shows what a record holds, and what of it a sheet cannot, before it becomes one.
 * @param {{ imported: Imported, onClose: () => void }} props */
export function ImportDialog({ imported, onClose }) {
  const { game, rules, hands, deals, unfinished } = imported;
  const [texts, setTexts] = useState(imported.players);
  const facts = [
    t(`game.${game}`),
    ...rules.map((name) => houseRuleName(name, game)),
    t("sheet.hands.count", { n: hands.length }),
  ];
  return html`
    <${Dialog} title=${t("sheet.import")} onClose=${onClose}>
      <p><b>${facts.join(" · ")}</b></p>
      ${(deals || unfinished) && html`<${Note}>${deals && t("sheet.import.deals")} ${unfinished && t("sheet.import.unfinished")}<//>`}
      <${NamesForm} game=${game} texts=${texts} onChange=${setTexts} action=${t("sheet.import.action")}
        onSubmit=${(/** @type {string[]} */ players) => start({ ...imported, players }, false)} />
    <//>`;
}
