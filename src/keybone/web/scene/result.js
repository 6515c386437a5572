// The end of a hand: why it ended so, and a flourish for the occasions that people talk about afterwards.
import { targetOf } from "../game/rules.js";
import { classes, html, useEffect, useRef } from "../lib/html.js";
import { isStill } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Half, Tile } from "../ui/tile.js";
import { colourOf } from "./colours.js";
import { Count, FaceUp } from "./seat.js";
import { headline, tellStory } from "./story.js";
import { tellSum } from "./sum.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Result} Result */

/** @param {View} view @param {string} moment */
function emblem(view, moment) {
  const last = view.moves.at(-1)?.[1].slice(0, 3);
  // No tile has more than six pips a side, however long the match.
  if (moment === "love")
    return html`<${Tile} tile="${Math.min(targetOf(view.game, view.rules), 6)}-0" silent />`;
  if (moment === "bruk") return html`<${Half} pips=${0} /><${Half} pips=${0} />`;
  if (["key-bone", "either-end", "capicu", "chuchazo"].includes(moment))
    return html`<${Tile} tile=${last} silent />`;
  if (moment === "fourfold") return html`<b>×4</b>`;
  return html`<${Icon} name=${{ round: "glass", announced: "unlock", tranque: "lock" }[moment] ?? "cup"} />`;
}

const SCRAPS = 36;

/** Spreads the scraps evenly, but in no pattern that shows. @param {number} scrap @param {number} step */
const scatter = (scrap, step) => (scrap * step) % 1;

/** A ripple runs along the line, and confetti falls for a match that the viewer has not lost. Both pass.
 * @param {{ view: View, result: Result }} props */
export function Moment({ view, result }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (isStill()) return;
    ref.current?.parentElement?.querySelectorAll(".laid .tile").forEach((tile, nth) => {
      tile.animate(
        { transform: ["none", "translateY(-14px) scale(1.1)", "none"] },
        { duration: 360, delay: 700 + nth * 40 },
      );
    });
  }, []);
  if (!headline(view, result).moment) return null;
  const cheers = view.over && (view.seat === null || view.winners.includes(view.seat));
  return html`
    <div class="moment" ref=${ref} data-colour=${cheers ? colourOf(view, view.winners[0]) : null} aria-hidden="true">
      ${Array.from(
        { length: cheers ? SCRAPS : 0 },
        (_, scrap) =>
          html`<i style=${{ "--along": scatter(scrap, 0.618), "--late": scatter(scrap, 0.414) }}></i>`,
      )}
    </div>`;
}

/** @param {{ view: View, result: Result, children: import("../lib/html.js").Children }} props */
export function ResultPanel({ view, result, children }) {
  const { title, moment } = headline(view, result);
  const { seat } = view;
  // Buying the round, or a count times four, is nobody's win.
  const [winner] = ["round", "announced", "fourfold"].includes(moment ?? "") ? [] : result.winners;
  return html`
    <section class="result" data-moment=${moment} aria-label=${t("result")}>
      <header>
        <div class=${classes("result-title", moment && "ribbon")} data-colour=${winner === undefined ? null : colourOf(view, winner)}>
          ${moment && html`<div class="emblem ${moment}" aria-hidden="true">${emblem(view, moment)}</div>`}
          <h2>${title}</h2>
        </div>
        ${
          seat !== null &&
          result.racks[seat].length > 0 &&
          html`<div class="my-count" role="group" aria-label=${t("rack")}>
            <${FaceUp} tiles=${result.racks[seat]} /><div><small>${t("you")}</small><${Count} view=${view} seat=${seat} /></div>
          </div>`
        }
      </header>
      <div class="told">
        ${result.sum && html`<p class="sum" data-colour=${colourOf(view, winner)}>${tellSum(view.rules, result)}</p>`}
        <p class="why">${tellStory(view, result)}</p>
      </div>
      <div class="result-actions">${children}</div>
    </section>`;
}
