// A round before it is announced, in which any two entrants can be swapped.
import { html, useMemo, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { byesTitle, entrantName } from "../tournament/words.js";
import { Confirm } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { useTask } from "../ui/task.js";
import { Found, Search } from "./finding.js";
import { repeatsBySwap, repeatsIn } from "./repeats.js";
import { command, faultText } from "./sending.js";
import { areNamed, findTables } from "./state.js";

/** @typedef {import("./sending.js").Desk} Desk */
/** @typedef {import("./repeats.js").Repeat} Repeat */

/** @param {Desk["view"]} view @param {Repeat} repeat */
function repeatText(view, { kind, who, round }) {
  const [one, other] = who.map((entrant) => entrantName(view, entrant));
  return t(`desk.repeat.${kind}`, { one, other, round });
}

/** @param {{ desk: Desk, round: import("./state.js").Round }} props */
export function Draft({ desk, round }) {
  const { view } = desk;
  const task = useTask();
  const [query, setQuery] = useState("");
  const [held, hold] = useState(/** @type {number | null} */ (null));
  const [doubt, setDoubt] = useState(/** @type {{ text: string, go: () => void } | null} */ (null));
  const repeats = useMemo(() => repeatsIn(view, round), [view.version]);

  /** @param {number} entrant @param {number} other */
  async function swap(entrant, other) {
    setDoubt(null);
    if (!(await task.run(() => command(desk, { do: "swap", entrant, other })))) return;
    hold(null);
    setQuery("");
    notify(t("desk.swapped", { one: entrantName(view, entrant), other: entrantName(view, other) }));
  }
  /** @param {number} entrant */
  function tap(entrant) {
    task.clear();
    if (held === null || held === entrant) return hold(held === null ? entrant : null);
    const added = repeatsBySwap(view, round, held, entrant);
    if (!added.length) return swap(held, entrant);
    setDoubt({
      text: added.map((repeat) => repeatText(view, repeat)).join(" "),
      go: () => swap(held, entrant),
    });
  }
  /** @param {string} title @param {number[][]} sides */
  const card = (title, sides) => html`
    <li key=${title} class="card desk-table">
      <header><h3>${title}</h3></header>
      ${sides.map(
        (side) => html`
          <div class="desk-seats">
            ${side.map((entrant) => html`<button key=${entrant} type="button" class="button" aria-pressed=${entrant === held} onClick=${() => tap(entrant)}>${entrantName(view, entrant)}</button>`)}
          </div>`,
      )}
      ${repeats
        .filter(({ who }) => sides.flat().includes(who[0]))
        .map(
          (repeat) =>
            html`<small class="desk-repeat"><${Icon} name="warning" />${repeatText(view, repeat)}</small>`,
        )}
    </li>`;
  const byes = round.byes.filter((entrant) => areNamed(view, [entrant], query)).map((entrant) => [entrant]);
  const cards = [
    ...(byes.length ? [{ title: byesTitle(round), sides: byes }] : []),
    ...findTables(view, round, query).map(({ table, at }) => ({
      title: t("tournament.table", { number: at }),
      sides: table.sides,
    })),
  ];

  return html`
    <${Search} label=${t("desk.find")} value=${query} onInput=${setQuery} />
    <${Found} kind="desk-tables" items=${cards} draw=${(/** @type {typeof cards[number]} */ each) => card(each.title, each.sides)} />
    ${
      held !== null &&
      html`
        <div class="pinned">
          <div class="desk-held">
            <p role="status">${task.error ? faultText(task.error) : t("desk.swap.with", { name: entrantName(view, held) })}</p>
            <button type="button" class="button" onClick=${() => hold(null)}>${t("cancel")}</button>
          </div>
        </div>`
    }
    ${doubt && html`<${Confirm} title=${t("desk.swap.ask")} text=${doubt.text} action=${t("desk.swap.do")} onConfirm=${doubt.go} onClose=${() => setDoubt(null)} />`}`;
}
