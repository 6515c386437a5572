// The few decisions that gave most away, each a way into the replay.
import { isFlagged } from "../coach/words.js";
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Grade } from "./grade.js";
import { legalAt, playedText, verdictText } from "./verdict.js";

/** @typedef {import("../wire/types.js").GradedTurn} Turn */

const LISTED = 5;

/**
 * `turns` may carry the number of their `hand`. Each row leads to `hrefOf` it, or else calls `onPick`.
 * @template {Turn & { hand?: number }} T
 * @param {{ cast: import("../scene/view.js").Cast, measure: import("../coach/types.js").Measure, turns: T[],
 *   hrefOf?: (turn: T) => string, onPick?: (turn: T) => void }} props
 */
export function Costly({ cast, measure, turns, hrefOf, onPick }) {
  const worst = turns.filter(isFlagged).sort((a, b) => b.loss - a.loss);
  if (!worst.length) return html`<p class="muted">${t("costly.none")}</p>`;
  return html`
    <ol class="divided links costly">
      ${worst.slice(0, LISTED).map((turn) => {
        const place = t(turn.hand ? "costly.hand" : "costly.move", { hand: turn.hand, move: turn.step + 1 });
        return html`
          <li>
            <${hrefOf ? "a" : "button"} href=${hrefOf && onSite(hrefOf(turn))} onClick=${() => onPick?.(turn)}>
              <${Grade} grade=${turn.grade} brief />
              <div>
                <p><b>${playedText(cast, turn.seat, turn.move, legalAt(turn))}</b> <small>${place}</small></p>
                <small>${verdictText(cast, measure, turn)}</small>
              </div>
              <${Icon} name="next" />
            <//>
          </li>`;
      })}
    </ol>
    ${measure === "net" && html`<small>${t("costly.signs")}</small>`}`;
}
