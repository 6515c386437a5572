// An announced round's tables: their live scores, and the ways to give each its result.
import { classes, html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { byesTitle, entrantName } from "../tournament/words.js";
import { Choice } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { useTask } from "../ui/task.js";
import { entryFor } from "./entry.js";
import { Found, Search } from "./finding.js";
import { TableLinkDialog } from "./links.js";
import { Score } from "./score.js";
import { change, DeskFault } from "./sending.js";
import { areNamed, findTables, seenAt, stageOf, tablesIn } from "./state.js";

/** @typedef {import("./sending.js").Desk} Desk */
/** @typedef {import("./state.js").Table} Table */

const FILTERS = /** @type {const} */ (["all", "playing", "finished"]);

/** @param {Table} table */
function stageText(table) {
  const stage = stageOf(table);
  if (stage !== "playing") return t(`desk.stage.${stage}`);
  if (!table.live) return t("desk.stage.no-sheet");
  return t(table.live.score ? "desk.stage.hands" : "desk.stage.secret", { n: table.live.hands });
}

/** @param {{ desk: Desk, number: number, at: number, table: Table, onEnter: () => void, onLink: () => void }} props */
function TableCard({ desk, number, at, table, onEnter, onLink }) {
  const task = useTask();
  const stage = stageOf(table);
  const title = t("tournament.table", { number: at });
  async function approve() {
    const body = { score: table.live?.score, approve: true, was: seenAt(table) };
    if (await task.run(() => change(desk, "PUT", `/rounds/${number}/tables/${at}`, body)))
      announce(t("desk.saved", { at }));
  }
  /** @param {string} label @param {() => void} act @param {string} [kind] */
  const button = (label, act, kind) =>
    html`<button key=${label} type="button" class=${classes("button", kind)} aria-label="${label}: ${title}" onClick=${act}>${label}</button>`;
  function enter() {
    task.clear();
    onEnter();
  }
  return html`
    <li class="card desk-table" data-table=${at} data-stage=${stage}>
      <header><h3>${title}</h3><small>${stage === "done" && html`<${Icon} name="check" />`}${stageText(table)}</small></header>
      <${Score} view=${desk.view} table=${table} />
      <${DeskFault} error=${task.error} />
      <div class="row fill">
        ${stage === "finished" && button(t("desk.approve"), approve, "primary")}
        ${button(t(stage === "playing" ? "desk.enter" : "desk.correct"), enter)}
        ${(stage !== "done" || table.live) && button(t(stage === "playing" ? "desk.qr" : "desk.sheet"), onLink)}
      </div>
    </li>`;
}

/** @param {{ desk: Desk, number: number, onEnter: (entry: import("./entry.js").Entry) => void }} props */
export function Tables({ desk, number, onEnter }) {
  const { view } = desk;
  const round = view.rounds[number - 1];
  const [query, setQuery] = useState("");
  const [wanted, want] = useState("all");
  const [linked, setLinked] = useState(0);
  const filters = FILTERS.map((value) => ({
    value,
    n: value === "all" ? 1 : tablesIn(round, value).length,
  })).filter(({ n }) => n);
  const filter = filters.some(({ value }) => value === wanted) ? wanted : "all";
  // Whoever is searched for is found, whatever the filter.
  const stage = query.trim() ? "all" : filter;
  const found = findTables(view, round, query).filter(({ table }) => ["all", stageOf(table)].includes(stage));
  const byes = round.byes.filter((entrant) => areNamed(view, [entrant], query));
  /** @param {typeof found[number]} chosen */
  function enter({ table, at }) {
    setQuery("");
    onEnter(entryFor(number, at, table));
  }
  /** @param {typeof found[number]} each */
  const card = (each) =>
    html`<${TableCard} key=${each.at} desk=${desk} number=${number} ...${each} onEnter=${() => enter(each)} onLink=${() => setLinked(each.at)} />`;
  const options = filters.map(({ value, n }) => ({ value, label: t(`desk.filter.${value}`, { n }) }));
  return html`
    <div class="desk-finder">
      <${Search} label=${t("desk.find")} value=${query} onInput=${setQuery} onEnter=${() => found.length === 1 && enter(found[0])} />
      ${options.length > 1 && html`<${Choice} label=${t("desk.filter")} value=${filter} options=${options} onChange=${want} />`}
      <small>${t("desk.find.keys")}</small>
    </div>
    ${(found.length > 0 || !byes.length) && html`<${Found} kind="desk-tables" items=${found} draw=${card} />`}
    ${byes.length > 0 && html`<p class="card"><b>${byesTitle(round)}: </b>${byes.map((entrant) => entrantName(view, entrant)).join(" · ")}</p>`}
    ${linked > 0 && html`<${TableLinkDialog} desk=${desk} number=${number} at=${linked} onClose=${() => setLinked(0)} />`}`;
}
