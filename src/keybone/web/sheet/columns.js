// Under each side's total, its latest hands, as in the two columns of a paper sheet.
import { scoresPips } from "../game/rules.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { sides, sumText } from "./words.js";

/** @typedef {import("./model.js").Board} Board */

const MOST_ROWS = 12;

/** @param {import("./model.js").Line} line @param {number} seat */
function entry(line, seat) {
  if (!line.sum) return html`<span class="muted">${t("sheet.ending.tie")}</span>`;
  if (!line.winners.includes(seat)) return null;
  return html`
    <span class="is-worded">${sumText(line, { whole: true })}</span>
    <span class="is-bare">+${line.points[seat]}</span>
    <span class="sheet-running"><small>${t("sheet.running")}</small> <b>${line.score?.[seat]}</b></span>`;
}

/** Newest first, and only the rows that fit. A screen reader has them all under Hands. @param {{ board: Board }} props */
export function Columns({ board }) {
  if (!scoresPips(board.game)) return null;
  const [[left], [right]] = sides(board);
  /** @param {import("./model.js").Line} line */
  const row = (line) => html`
    <div key=${line.number} class="sheet-row">
      <div>${entry(line, left)}</div>
      <small>${line.number}</small>
      <div>${entry(line, right)}</div>
    </div>`;
  return html`<div class="sheet-columns" aria-hidden="true">${board.hands.slice(-MOST_ROWS).reverse().map(row)}</div>`;
}
