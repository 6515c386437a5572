// The lists that stand side by side on the TV.
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { columnsOf, remarksOn } from "../tournament/columns.js";
import { currentRound, isComplete } from "../tournament/progress.js";
import { byesTitle, entrantName, roundName } from "../tournament/words.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";
import { Match } from "./match.js";

/** @typedef {import("../tournament/live.js").View} View */
/** @typedef {import("../wire/types.js").Place} Place */
/** @template T @typedef {{ view: View, items: T[] }} Props */

/** @param {{ title: string, items: { name: string, table?: number }[] }} props */
const Names = ({ title, items }) => html`
  <h2>${title}</h2>
  <ul>
    ${items.map(
      ({ name, table }) => html`
        <li class="tv-line">
          <${Fitted} text=${name} />
          ${table !== undefined && (table ? html`<b>${table}</b>` : html`<small>${t("tournament.bye")}</small>`)}
        </li>`,
    )}
  </ul>`;

/** @param {Props<number>} props */
function Tables({ view, items }) {
  const round = currentRound(view);
  return html`
    <h2>${t(isComplete(view.rounds[round - 1]) ? "hall.results" : "hall.tables")}</h2>
    ${items.map((number) => html`<${Match} key=${number} view=${view} round=${round} number=${number} />`)}`;
}

/** @param {Props<Place>} props */
function Places({ view, items }) {
  // In ems, for the longest figure on any page. The first heading may stand over the names.
  const columns = columnsOf(view).map((column, index) => {
    const longest = Math.max(...view.standings.map((place) => column.write(place[column.key]).length));
    return { ...column, width: 0.5 + Math.max(longest * 0.58, index && column.label.length * 0.32) };
  });
  const figures = columns.reduce((sum, { width }) => sum + width, 0);
  return html`
    <div role="table" aria-label=${t("standings")} style=${{ "--figures": figures }}>
      <div role="row" class="tv-heads">
        <div role="columnheader" aria-colspan="2"><h2>${t("standings")}</h2></div>
        ${columns.map(({ label, width }) => html`<span role="columnheader" style=${{ "--ems": width }}>${label}</span>`)}
      </div>
      ${items.map((place) => {
        const remarks = remarksOn(view, place);
        return html`
          <div role="row" key=${place.entrant} class=${classes("tv-line", view.entrants[place.entrant].withdrawn && "muted")}>
            <b role="cell">${place.place}</b>
            <div role="rowheader"><${Fitted} text=${entrantName(view, place.entrant) + (remarks && ` (${remarks})`)} /></div>
            ${columns.map(({ key, write, width }) => html`<span role="cell" style=${{ "--ems": width }}>${write(place[key])}</span>`)}
          </div>`;
      })}
    </div>`;
}

/** @param {Props<Place>} props */
const Winners = ({ view, items }) => html`
  <h2>${t("hall.winners")}</h2>
  <ol style=${{ "--places": Math.max(4, items.length) }}>
    ${items.map(
      ({ entrant, place }) => html`
        <li class=${classes(place === 1 && "first")}>
          <span>${place === 1 && html`<${Icon} name="cup" />`}${t(`hall.place.${place}`)}</span>
          <${Fitted} text=${entrantName(view, entrant)} bold />
        </li>`,
    )}
  </ol>`;

/** @param {{ view: View, entrant?: number }} props */
const Lone = ({ view, entrant }) =>
  html`<div class="tv-lone">${entrant !== undefined && html`<${Fitted} text=${entrantName(view, entrant)} />`}</div>`;

/** How the bracket's width is shared out. The latest round is the one that people must read. */
const SHARES = { earlier: 1, latest: 1.4, next: 0.75 };

/** @param {Props<import("./bracket.js").Stage>} props */
function Bracket({ view, items }) {
  const { number: last, slots } = items[items.length - 1];
  const next =
    last < view.planned ? t("hall.through", { round: roundName(view, last + 1) }) : t("hall.place.1");
  const whole = (items.length - 1) * SHARES.earlier + SHARES.latest + SHARES.next;
  const style = (/** @type {number} */ share) => ({
    "--across": whole / share,
    "--slots": items[0].slots.length,
  });
  return html`
    ${items.map(
      ({ number, slots }) => html`
        <div class=${classes("tv-stage", number < last && "forked")} style=${style(number < last ? SHARES.earlier : SHARES.latest)}>
          <h2>${roundName(view, number)}</h2>
          ${slots.map(
            (slot) => html`
              <div class=${classes("tv-slot", slot && "filled")}>
                ${slot?.table ? html`<${Match} view=${view} round=${number} number=${slot.table} />` : slot && html`<${Lone} view=${view} entrant=${slot.through} />`}
              </div>`,
          )}
        </div>`,
    )}
    <div class="tv-stage" style=${style(SHARES.next)}>
      <h2>${next}</h2>
      ${slots.map((slot) => html`<div class="tv-slot"><${Lone} view=${view} entrant=${slot?.through} /></div>`)}
    </div>`;
}

/** @type {Record<import("./pages.js").Kind, (props: Props<any>) => unknown>} */
export const PANELS = {
  entrants: ({ items }) => html`<${Names} title=${t("hall.entrants")} items=${items} />`,
  byes: ({ view, items }) =>
    html`<${Names} title=${byesTitle(view.rounds[currentRound(view) - 1])} items=${items} />`,
  names: ({ items }) => html`<${Names} title=${t("hall.names")} items=${items} />`,
  tables: Tables,
  standings: Places,
  winners: Winners,
  bracket: Bracket,
};
