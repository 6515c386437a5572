// One table of a round: its number, its sides and its score.
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { finishOf, liveText, scoreText } from "../tournament/results.js";
import { sideName } from "../tournament/words.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";

/** @param {{ view: import("../tournament/live.js").View, round: number, number: number, mine?: number }} props */
export function Match({ view, round, number, mine = -1 }) {
  const table = view.rounds[round - 1].tables[number - 1];
  const live = liveText(table);
  return html`
    <div class=${classes("hall-match", table.sides.length > 2 && "crowded", table.score && "decided", live && "live")}
      role="group" aria-label=${t("tournament.table", { number })} aria-current=${table.sides.flat().includes(mine) || undefined}>
      <div class="hall-table"><b>${number}</b>${live && html`<span>${live}</span>`}</div>
      ${table.sides.map((entrants, side) => {
        const won = finishOf(view, table, side) === 1;
        return html`
          <div class=${classes("hall-side", won && "won", table.absent.includes(side) && "absent")}>
            <${Fitted} text=${sideName(view, entrants)} />
            ${won && html`<span role="img" aria-label=${t("hall.won")}><${Icon} name="check" /></span>`}
            <b>${scoreText(table, side)}</b>
          </div>`;
      })}
    </div>`;
}
