// The end of a hand: why it ended so, and a flourish for the occasions that people talk about afterwards.
import { targetOf } from "../game/rules.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Half, Tile } from "../ui/tile.js";
import { Count, FaceUp } from "./seat.js";
import { headline, tellStanding, tellWhy } from "./story.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Result} Result */

/** @param {View} view @param {string} moment */
function emblem(view, moment) {
  const last = view.moves.at(-1)?.[1].slice(0, 3);
  // No tile has more than six pips a side, however long the match.
  if (moment === "love")
    return html`<${Tile} tile="${Math.min(targetOf(view.game, view.rules), 6)}-0" silent />`;
  if (moment === "bruk") return html`<${Half} pips=${0} /><${Half} pips=${0} />`;
  if (moment === "key-bone" || moment === "either-end") return html`<${Tile} tile=${last} silent />`;
  if (moment === "fourfold") return html`<b>×4</b>`;
  return html`<${Icon} name=${{ round: "glass", announced: "unlock" }[moment] ?? "cup"} />`;
}

/** Shows over the board for a moment, then fades to leave the final line in view.
 * @param {{ view: View, result: Result }} props */
export function Moment({ view, result }) {
  const { title, moment } = headline(view, result);
  if (!moment) return null;
  return html`
    <div class="moment ${moment}" aria-hidden="true">
      <div class="emblem">${emblem(view, moment)}</div>
      <p>${title}</p>
    </div>`;
}

/** @param {{ view: View, result: Result, children: import("../lib/html.js").Children }} props */
export function ResultPanel({ view, result, children }) {
  const { title, moment } = headline(view, result);
  const { seat } = view;
  return html`
    <section class="result" data-moment=${moment} aria-label=${t("result")}>
      <header>
        ${moment && html`<div class="emblem ${moment}" aria-hidden="true">${emblem(view, moment)}</div>`}
        <h2>${title}</h2>
        ${
          seat !== null &&
          result.racks[seat].length > 0 &&
          html`<div class="my-count" role="group" aria-label=${t("rack")}>
            <${FaceUp} tiles=${result.racks[seat]} /><div><small>${t("you")}</small><${Count} view=${view} seat=${seat} /></div>
          </div>`
        }
      </header>
      <p class="why">${tellWhy(view, result)} ${tellStanding(view, result)}</p>
      <div class="result-actions">${children}</div>
    </section>`;
}
