// One table's score slip, to fill in with a pen.
import { scoresPips, targetOf, variantOf } from "../game/rules.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { roundName, sideName, titleOf } from "./words.js";

/** As many boxes as fit across a page: wide for figures, and narrow for ticks. */
const BOXES = { figures: 14, ticks: 24 };

/** @param {import("./live.js").View} view @param {number} sides */
function handsFor({ game, rules }, sides) {
  const longest = sides * (targetOf(game, rules) - 1) + 1;
  const ticks = Math.min(BOXES.ticks, Math.max(BOXES.figures, longest));
  return variantOf(game).hands ?? (scoresPips(game) ? BOXES.figures : ticks);
}

/** @param {{ view: import("./live.js").View, number: number, table: number, link?: import("../wire/types.js").Link }} props */
export function Slip({ view, number, table, link }) {
  const { game, target } = view;
  const { sides } = view.rounds[number - 1].tables[table - 1];
  const boxes = Array.from({ length: handsFor(view, sides.length) }, (_, hand) => hand + 1);
  const facts = [titleOf(view), t(`game.${game}`), target && t("house.target.is", { game, n: target })];
  return html`
    <article class="slip">
      <div>
        <header>
          <h2>${t("tournament.table", { number: table })} · ${roundName(view, number)}</h2>
          <p>${facts.filter(Boolean).join(" · ")}</p>
        </header>
        ${sides.map(
          (side) => html`
            <div class="slip-side"><b>${sideName(view, side)}</b><span>${t("print.signature")}</span></div>
            <div class="slip-hands">${boxes.map((hand) => html`<span>${hand}</span>`)}<span>${t("print.total")}</span></div>`,
        )}
      </div>
      ${link && html`<figure><img src=${link.qr} alt=${t("share.qr")} /><figcaption>${t("print.scan")}</figcaption></figure>`}
    </article>`;
}
