// Two versions of a sheet, each with its score and the hands that the other lacks.
import { html, useMemo } from "../lib/html.js";
import { t } from "../lib/text.js";
import { ownParts } from "./differences.js";
import { boardOf } from "./model.js";
import { handFacts, handText, scoreText } from "./words.js";

/** @typedef {import("./model.js").Sheet} Sheet */

const MOST_LISTED = 30;

/** So that no two different hands read alike.
 * @param {{ board: import("./model.js").Board, line: import("./model.js").Line }} props */
export const WholeHand = ({ board, line }) => html`
  <span>${t("sheet.version.hand", { number: line.number, text: handText(board, line) })} <small>${handFacts(board, line)}</small></span>`;

/** @param {{ sheet: Sheet, match: number, numbers: number[], headed: boolean, peek: boolean }} props */
function Match({ sheet, match, numbers, headed, peek }) {
  const open = boardOf(sheet, { match, peek: true });
  const facts = [
    headed && t("sheet.match", { number: match }),
    t("sheet.hands.count", { n: open.count }),
    open.at_time && t("sheet.time.ended"),
  ];
  return html`
    <p><small>${facts.filter(Boolean).join(" · ")} </small><b>${scoreText(boardOf(sheet, { match, peek }))} </b></p>
    ${numbers.slice(0, MOST_LISTED).map((number) => html`<${WholeHand} board=${open} line=${open.hands[number - 1]} />`)}
    ${numbers.length > MOST_LISTED && html`<small>${t("sheet.version.more", { n: numbers.length - MOST_LISTED })}</small>`}`;
}

/** Its latest match, and any other that differs.
 * @param {{ label: string, sheet: Sheet, other: Sheet, peek?: boolean }} props */
export function Version({ label, sheet, other, peek = false }) {
  const parts = useMemo(() => {
    const lacking = ownParts(other, sheet);
    return ownParts(sheet, other).filter(
      (own) =>
        own.names ||
        own.match === sheet.matches.length ||
        [own, lacking[own.match - 1]].some(({ time, numbers }) => time || numbers.length),
    );
  }, [sheet, other]);
  const headed = sheet.matches.length > 1 || other.matches.length > 1;
  return html`
    <div class="sheet-version">
      <h3>${label}</h3>
      ${parts.map(({ match, numbers }) => html`<${Match} ...${{ sheet, match, numbers, headed, peek }} />`)}
    </div>`;
}
