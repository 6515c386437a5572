// A table's sides, each with its score.
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { finishOf, isWalkover, scoreText } from "../tournament/results.js";
import { sideName } from "../tournament/words.js";

/** @param {{ view: import("./state.js").View, table: import("./state.js").Table }} props */
export const Score = ({ view, table }) => html`
  <ul class="desk-score">
    ${table.sides.map((entrants, side) => {
      const unplayed = table.absent.includes(side) || isWalkover(table);
      const score = scoreText(table, side);
      return html`
        <li class=${classes(finishOf(view, table, side) === 1 && "won")}>
          <span>${sideName(view, entrants)} </span>${unplayed ? html`<small>${score || t("desk.walkover")}</small>` : html`<b>${score}</b>`}
        </li>`;
    })}
  </ul>`;
