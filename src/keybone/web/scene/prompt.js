// The strip beside the rack: the two open numbers, and what there is to do.
import { partnerOf } from "../game/rules.js";
import { isTile } from "../game/tiles.js";
import { classes, html } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { Fitted } from "../ui/fitted.js";
import { tileName } from "../ui/tile.js";
import { PassMark, passedOn } from "./seat.js";
import { lackingFigures } from "./story.js";
import { about, isMyTurn, nameOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view @param {string | null} held @param {number} places @returns {[string, unknown?]} */
function words(view, held, places) {
  const { turn, ends, legal, seat, game } = view;
  if (held)
    return places > 1 ? [t("prompt.which"), t("prompt.which.hint")] : [t("prompt.again"), tileName(held)];
  if (isMyTurn(view)) {
    if (ends) return [t("prompt.turn"), t(settings.confirm ? "prompt.turn.twice" : "prompt.turn.hint")];
    const tiles = legal.filter(isTile);
    const only = view.forced_pose && tiles.length === 1;
    return [
      t("prompt.pose", { game }),
      only ? t("prompt.pose.forced", { tile: tileName(tiles[0]) }) : t("prompt.pose.free"),
    ];
  }
  const passed = seat !== null && passedOn(view, seat);
  const whose = turn === null ? "…" : t(ends ? "prompt.wait" : "prompt.wait.pose", about(view, turn));
  return [whose, passed && html`<${PassMark} ends=${passed} />`];
}

/** @param {{ ends: number[] }} props */
export const Ends = ({ ends }) => html`
  <div class="ends" role="img" aria-label=${t("prompt.ends", { left: t(`pips.${ends[0]}`), right: t(`pips.${ends[1]}`) })}>
    ${ends.map((pips) => html`<b>${pips}</b>`)}
  </div>`;

/**
 * @param {object} props
 * @param {View} props.view
 * @param {string | null} props.held
 * @param {number} props.places how many places the held tile could go
 * @param {(move: string) => void} props.onMove
 * @param {(signal: string) => void} [props.onSignal]
 * @param {import("../lib/html.js").Children} props.children more buttons
 */
export function Prompt({ view, held, places, onMove, onSignal, children }) {
  const { ends, legal, seat } = view;
  const stuck = legal.find((move) => move === "pass" || move === "draw");
  const partner = seat === null ? null : partnerOf(view, seat);
  const [title, hint] = words(view, held, places);
  let middle = html`
    <p class=${classes("prompt-words", isMyTurn(view) && "mine")}>
      <${Fitted} text=${title} bold />
      ${hint && html`<small>${typeof hint === "string" ? html`<${Fitted} text=${hint} />` : hint}</small>`}
    </p>
    ${
      legal.includes("handover") &&
      partner !== null &&
      html`<button type="button" class="button handover" onClick=${() => onMove("handover")}>
        <${Fitted} text=${t("prompt.handover")} bold /><small><${Fitted} text=${nameOf(view, partner)} /></small></button>`
    }`;
  if (stuck && ends) {
    middle = html`
      <button type="button" class="button gold stuck" data-move=${stuck} onClick=${() => onMove(stuck)}>
        ${t(`prompt.${stuck}`)}<small><${Fitted} text=${lackingFigures(ends)} /></small>
      </button>`;
  } else if (view.can_signal && onSignal && seat !== null) {
    middle = html`
      <div class="signals" role="group" aria-label=${t("prompt.signal")}>
        ${["let-me-pose", "you-pose"].map(
          (signal) => html`
            <button type="button" class=${classes("button", view.seats[seat].signal ? view.seats[seat].signal === signal && "primary" : "gold")}
              aria-pressed=${view.seats[seat].signal === signal} onClick=${() => onSignal(signal)}>${t(`signal.${signal}`)}</button>`,
        )}
      </div>`;
  }
  return html`
    <div class="prompt">
      ${ends && html`<${Ends} ends=${ends} />`}
      <div class="prompt-action">${middle}</div>
      ${children}
    </div>`;
}
