// Pairings, score slips and standings, on paper.
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { t } from "../lib/text.js";
import { directoryOf } from "./results.js";
import { Slip } from "./slip.js";
import { Standings } from "./standings.js";
import { byesText, roundName, sideName, standingsTitle, titleOf } from "./words.js";

/** @typedef {{ view: import("./live.js").View, number: number, links?: import("../wire/types.js").Link[] }} Props */

/** @param {{ view: Props["view"], title: string }} props */
const Heading = ({ view, title }) => html`<header><h2>${title}</h2><p>${titleOf(view)}</p></header>`;

/** By table for the desk, and then by name for the wall. @param {Props} props */
function Pairings({ view, number }) {
  const round = view.rounds[number - 1];
  const name = roundName(view, number);
  return html`
    <section>
      <${Heading} view=${view} title=${t("print.by-table", { round: name })} />
      <table class="figures print-tables">
        <thead>
          <tr><th scope="col">${t("print.table")}</th><th scope="col" colspan=${round.tables[0]?.sides.length}>${t("print.players")}</th></tr>
        </thead>
        <tbody>
          ${round.tables.map(
            ({ sides }, index) =>
              html`<tr><th scope="row">${index + 1}</th>${sides.map((side) => html`<td>${sideName(view, side)}</td>`)}</tr>`,
          )}
        </tbody>
      </table>
      ${round.byes.length > 0 && html`<p class="print-byes">${byesText(view, round)}</p>`}
    </section>
    <section>
      <${Heading} view=${view} title=${t("print.by-name", { round: name })} />
      <ul class="print-names">
        ${directoryOf(view, round).map(
          ({ name, table }) =>
            html`<li><span>${name}</span><b>${table ? t("tournament.table", { number: table }) : t("tournament.bye")}</b></li>`,
        )}
      </ul>
    </section>`;
}

const KINDS = {
  pairings: Pairings,
  slips: (/** @type {Props} */ { view, number, links }) =>
    view.rounds[number - 1].tables.map(
      (_, index) => html`<${Slip} view=${view} number=${number} table=${index + 1} link=${links?.[index]} />`,
    ),
  standings: (/** @type {Props} */ { view }) =>
    html`<section><${Heading} view=${view} title=${standingsTitle(view)} /><${Standings} view=${view} /></section>`,
};

/** While it is drawn, it is all that the browser prints. @param {Props & { kind: keyof typeof KINDS }} props */
export function Printout({ kind, ...props }) {
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @type {HTMLElement[]} */
    const holders = [];
    for (let node = paper.current?.parentElement; node; node = node.parentElement) holders.push(node);
    for (const node of holders) node.toggleAttribute("data-prints", true);
    return () => {
      for (const node of holders) node.removeAttribute("data-prints");
    };
  }, []);
  // The desk may take a round back while someone has it open here.
  const gone = kind !== "standings" && !props.view.rounds[props.number - 1];
  return html`<div ref=${paper} class="printout">${!gone && html`<${KINDS[kind]} ...${props} />`}</div>`;
}
