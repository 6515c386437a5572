import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { columnsOf, legendOf, remarksOn } from "./columns.js";
import { entrantName } from "./words.js";

/** `places` is a part of the standings to show alone, and `mine` an entrant to mark.
 * @param {{ view: import("./live.js").View, places?: import("../wire/types.js").Place[], mine?: number }} props */
export function StandingsTable({ view, places = view.standings, mine }) {
  const columns = columnsOf(view);
  return html`
    <table class="figures standings">
      <thead>
        <tr>
          <th scope="col"><abbr title=${t("standings.place")}>#</abbr></th>
          <th scope="col" class="standings-name">${t("standings.name")}</th>
          ${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${places.map((place) => {
          const remarks = remarksOn(view, place);
          return html`
            <tr key=${place.entrant} aria-current=${place.entrant === mine || undefined}>
              <td>${place.place}</td>
              <th scope="row" class="standings-name">${entrantName(view, place.entrant)}${remarks && html`<small>${remarks}</small>`}</th>
              ${columns.map(({ key, write }) => html`<td>${write(place[key])}</td>`)}
            </tr>`;
        })}
      </tbody>
    </table>`;
}

/** @param {{ view: import("./live.js").View, mine?: number }} props */
export const Standings = ({ view, mine }) =>
  html`<${StandingsTable} view=${view} mine=${mine} /><small class="standings-key">${legendOf(view)}</small>`;
