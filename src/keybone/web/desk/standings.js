// The standings, and the ways to take them out of the app.
import { html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { ShareStandings } from "../tournament/sharing.js";
import { Standings, StandingsTable } from "../tournament/standings.js";
import { standingsTitle } from "../tournament/words.js";
import { Search } from "./finding.js";
import { areNamed } from "./state.js";

/** @param {{ desk: import("./sending.js").Desk }} props */
export function StandingsPage({ desk: { id, view } }) {
  const [query, setQuery] = useState("");
  const places = view.standings.filter(({ entrant }) => areNamed(view, [entrant], query));
  return html`
    <div class="stack desk-narrow">
      <h2>${standingsTitle(view)}</h2>
      <div class="desk-out">
        <${ShareStandings} view=${view} />
        <a class="button" href=${onSite(`/tournament/${id}/print/standings`)}>${t("desk.print")}</a>
      </div>
      <${Search} label=${t("desk.find.name")} value=${query} onInput=${setQuery} />
      ${
        !places.length
          ? html`<p class="muted" role="status">${t("desk.none-found")}</p>`
          : html`<${query.trim() ? StandingsTable : Standings} view=${view} places=${places} />`
      }
    </div>`;
}
