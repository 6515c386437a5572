// What the help panel can show: a hint, and three ways to read the table.
import { isTile } from "../game/tiles.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { about, nameOf } from "../scene/view.js";
import { Fitted } from "../ui/fitted.js";
import { Half, Tile } from "../ui/tile.js";
import { Options } from "./options.js";
import { amount, moveName, reasonText, stakeText, suitNames } from "./words.js";

/** @typedef {{ view: import("../scene/view.js").View, help: import("../wire/types.js").Help }} Props */

/** A guess below this is left out, so that the likely ones can be found. */
const WORTH_SHOWING = 0.15;

/** The other seats, from left to right as they sit. @param {Props["view"]} view */
const others = ({ seats, seat }) =>
  seats.slice(1).map((_, step) => ((seat ?? 0) + seats.length - 1 - step) % seats.length);

/** @param {Props} props */
export function Hint({ view, help: { hint } }) {
  // The turn may pass while a question is on its way.
  if (!hint) return html`<p class="muted">${t("panel.wait")}</p>`;
  const { move, options, measure, reason, stake, close } = hint;
  const legal = options.map((option) => option.move);
  const forced = options.length === 1;
  const advice = t(`hint.${isTile(move) ? "lay" : move}${stake ? ".match" : ""}`, {
    move: moveName(move, legal),
  });
  const why = forced ? t("hint.only") : close ? t("hint.close") : reason && reasonText(view, reason, legal);
  return html`
    <p><b>${advice}</b> ${why} ${stake && stakeText(view, stake, legal)}</p>
    <${Options} measure=${measure} options=${options} forMatch=${Boolean(stake)} />`;
}

/** @param {Props} props */
export const Suits = ({ help: { suits } }) => html`
  <table class="figures suits">
    <caption class="unseen">${t("suits.caption")}</caption>
    <thead>
      <tr>
        <td />
        ${suits.map(({ number }) => html`<th scope="col"><${Half} pips=${number} /><span class="unseen">${suitNames([number])}</span></th>`)}
      </tr>
    </thead>
    <tbody>
      ${
        /** @type {const} */ (["mine", "unseen"]).map(
          (whose) => html`
          <tr>
            <th scope="row">${t(`suits.${whose}`)}</th>
            ${suits.map((suit) => html`<td class=${!suit[whose] && "muted"}>${suit[whose]}</td>`)}
          </tr>`,
        )
      }
    </tbody>
  </table>
  <small aria-hidden="true">${t("suits.caption")}</small>`;

/** @param {Props} props */
export function Clues({ view, help }) {
  /** @param {unknown} picture @param {string} text */
  const clue = (picture, text) => html`<li><span>${picture}</span>${text}</li>`;
  const clues = [
    ...others(view)
      .filter((seat) => help.passed_on[seat].length)
      .map((seat) =>
        clue(
          help.passed_on[seat].map((pips) => html`<${Half} pips=${pips} />`),
          t("clue.passed", { ...about(view, seat), suits: suitNames(help.passed_on[seat]) }),
        ),
      ),
    ...help.hard_ends.map(({ number, tile, mine }) =>
      clue(html`<${Tile} tile=${tile} />`, t("clue.hard", { number: t(`pips.${number}`), you: mine })),
    ),
    ...help.dead_doubles.map((tile) => clue(html`<${Tile} tile=${tile} />`, t("clue.dead"))),
  ];
  return clues.length ? html`<ul class="clues">${clues}</ul>` : html`<p class="muted">${t("clue.none")}</p>`;
}

/** @param {Props} props */
export function Holders({ view, help: { holders } }) {
  const places = others(view).map((seat) => ({
    name: nameOf(view, seat),
    chances: holders.map(({ seats }) => seats[seat]),
  }));
  if (view.boneyard)
    places.push({ name: t("holders.boneyard"), chances: holders.map(({ boneyard }) => boneyard) });
  return html`
    <div class="holders">
      ${places.map(
        ({ name, chances }) => html`
          <div>
            <${Fitted} text=${name} bold />
            <ol aria-label=${name}>
              ${holders
                .map(({ tile }, index) => ({ tile, chance: chances[index] }))
                .filter(({ chance }) => chance >= WORTH_SHOWING)
                .sort((a, b) => b.chance - a.chance)
                .map(
                  ({ tile, chance }) =>
                    html`<li><${Tile} tile=${tile} />${amount("chance", 100 * chance)}</li>`,
                )}
            </ol>
          </div>`,
      )}
    </div>
    <small>${t("holders.note")}</small>`;
}
