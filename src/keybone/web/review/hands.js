// A match's hands, a row for each, leading to its replay.
import { knownReview } from "../coach/asking.js";
import { amount, isFlagged, sideText } from "../coach/words.js";
import { scoresPenalties, scoresPips, sidesOf } from "../game/rules.js";
import { html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { aboutAll } from "../scene/view.js";
import { Icon } from "../ui/icon.js";

const PAGE = 100;

/** "Ann and Cal won", and where a win scores the pips left, "(+62)".
 * @param {import("../scene/view.js").Cast} cast @param {{ winners: number[], points: number[] }} result */
export function winnerText(cast, { winners, points }) {
  if (!winners.length) return sideText("summary.tie", cast, winners);
  const won = sideText("summary.won", cast, winners);
  return scoresPips(cast.game) ? `${won} (${amount("net", points[winners[0]])})` : won;
}

/** @param {{ cast: import("../scene/view.js").Cast, seats: number[] }} props */
export const Hinted = ({ cast, seats }) =>
  seats.length > 0 &&
  html`<small class="hinted"><${Icon} name="bulb" />${t("hinted", aboutAll(cast, seats))}</small>`;

/** `side` comes first in each score, and its slips are counted.
 * @param {{ source: import("./source.js").Source, side: number[] }} props */
export function HandList({ source: { match, castOf, handHref }, side }) {
  const [shown, setShown] = useState(PAGE);
  const others = sidesOf(match.game, match.players.length).filter((seats) => seats[0] !== side[0]);

  /** @param {import("../coach/types.js").ListedHand} hand */
  function details(hand) {
    const { result, position, by_bot } = hand;
    const slips = knownReview(position)?.turns.filter(
      (turn) => side.includes(turn.seat) && isFlagged(turn) && !by_bot.includes(turn.step),
    );
    const score = [side, ...others].map(([seat]) => result.score?.[seat]);
    const facts = [
      scoresPenalties(match.game) ? t("summary.points", { n: result.points[side[0]] }) : score.join("-"),
      result.reset && t("summary.bruk", { game: match.game }),
      !position && t("summary.result-only"),
      slips && t(slips.length ? "summary.slipped" : "summary.clean", { n: slips.length }),
    ];
    // The line above names the winner, whose figures these may not be.
    return `${aboutAll(castOf(hand), side).name}: ${facts.filter(Boolean).join(" · ")}`;
  }

  return html`
    <section class="card">
      <h2>${t("summary.hands")}</h2>
      <ol class="divided links">
        ${match.hands.slice(0, shown).map(
          (hand) => html`
            <li key=${hand.number}>
              <a href=${onSite(handHref(hand.number, { seat: side.includes(hand.yours ?? 0) ? null : side[0] }))}>
                <span class="hand-number" aria-hidden="true">${hand.number}</span>
                <span class="unseen">${t("review.hand", { n: hand.number })}.</span>
                <div>
                  <b>${winnerText(castOf(hand), hand.result)}</b><small>${details(hand)}</small>
                  <${Hinted} cast=${castOf(hand)} seats=${hand.hinted} />
                </div>
                <${Icon} name="next" />
              </a>
            </li>`,
        )}
      </ol>
      ${shown < match.hands.length && html`<button type="button" class="button" onClick=${() => setShown(shown * 2)}>${t("summary.more")}</button>`}
    </section>`;
}
