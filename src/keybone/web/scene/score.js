// The score, in each game's own way.
import { hasBruk, scoresPenalties, scoresPips, sidesOf, variantOf } from "../game/rules.js";
import { useDrawn } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";
import { colourOf } from "./colours.js";
import { sideName } from "./story.js";

/** @typedef {import("./view.js").View} View */

/** How far a side has come. @param {{ done: number, of: number }} props */
const Run = ({ done, of }) => html`
  <span class="run" aria-hidden="true">
    ${Array.from({ length: of }, (_, step) => html`<i class=${step < done ? "done" : ""}></i>`)}
  </span>`;

/** The same, for a total of points. @param {{ done: number, of: number }} props */
const Way = ({ done, of }) =>
  html`<span class="way" aria-hidden="true"><i style=${{ width: `${Math.min(100, (100 * done) / of)}%` }}></i></span>`;

/** The sides, the viewer's first. @param {import("./view.js").Cast} view */
export function sidesInOrder(view) {
  const sides = sidesOf(view.game, view.seats.length);
  const first = Math.max(
    0,
    sides.findIndex((side) => side.includes(view.seat ?? 0)),
  );
  return [...sides.slice(first), ...sides.slice(0, first)];
}

/** Beside a result, the worth and the premio are already the next hand's. @param {View} view */
function caption({ game, target, worth, premio, result, hand_number: n }) {
  const { hands } = variantOf(game);
  const hand = t(hands ? "score.hand-of" : "score.hand", { n, of: hands });
  const badge = (/** @type {string} */ text) => html`<b class="worth">${text}</b>`;
  if (!scoresPips(game))
    return html`${worth > 1 && !result ? badge(t("score.worth-two")) : t(`game.${game}`)}${` · ${hand}`}`;
  return html`
    <span class="if-room">${`${t(`game.${game}`)} · `}</span>${`${t("score.target", { n: target })} · ${hand} `}
    ${premio > 0 && !result && badge(t("score.premio", { n: premio }))}`;
}

/** @param {View} view */
function drawScore(view) {
  const { game, score, target, hand_number: n } = view;
  const { hands } = variantOf(game);
  const pips = scoresPips(game);
  const sides = sidesInOrder(view);
  const race = !scoresPenalties(game);
  const onLove = score?.some(Boolean) && hasBruk(game, view.rules);
  return html`
    <span class="score">
      <span class="score-caption clip">${caption(view)}</span>
      ${
        score
          ? html`
            <span class=${classes("score-sides", `of-${sides.length}`, pips && "for-points", view.seat === null && "named")} style=${{ "--sides": sides.length, "--digits": String(Math.max(...score)).length }}>
              ${sides.map((side) => {
                const points = score[side[0]];
                return html`
                  <span class=${classes("score-side", !race && "totals")} data-colour=${colourOf(view, side[0])}>
                    <${Fitted} text=${sideName(view, side)} bold />${" "}
                    <b key=${points}>${points}${" "}</b>
                    ${race && (onLove && !points ? html`<em class="clip">${t(sides.length > 2 ? "score.love.short" : "score.love", { game })}${" "}</em>` : html`<${pips ? Way : Run} done=${points} of=${target} />`)}
                  </span>`;
              })}
            </span>`
          : html`
            <span class="score-sealed">
              <span><${Icon} name="lock" />${t("score.sealed")}</span>
              <${Run} done=${view.result ? n : n - 1} of=${hands} />
            </span>`
      }
    </span>`;
}

/** @param {{ view: View }} props */
export function Score({ view }) {
  const names = view.seats.map(({ name }, seat) => [name, colourOf(view, seat)]).join("\n");
  const facts = [view.score?.join(), view.hand_number, view.worth, !view.result, view.seat, names];
  return useDrawn(() => drawScore(view), facts);
}
