// The tiles or the play? How far each cause hurt or helped one side, over a hand or a match.
import { amount, figure } from "../coach/words.js";
import { sidesOf } from "../game/rules.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { LEANINGS } from "../wire/constants.js";

/** @typedef {{ reviews: import("../wire/types.js").Review[], seat: number, cast: import("../scene/view.js").Cast }} Props */

/** @param {Props} props */
const accountsOf = ({ reviews, seat }) =>
  reviews.flatMap(({ accounts }) => accounts.filter(({ seats }) => seats.includes(seat)));

/** Whom the tiles favoured, in words, so that nobody has to read a sign. @param {number} net */
function favoured(net) {
  const n = Math.round(Math.abs(net));
  return t(`account.favoured.${n ? (net > 0 ? "us" : "them") : "neither"}`, { n });
}

/** The tiles, the play and the luck: each in words, and as a lean from -1 to 1. @param {Props} props */
function causes(props) {
  const { game, seats } = props.cast;
  const [{ measure }] = props.reviews;
  const accounts = accountsOf(props);
  const n = accounts.length;
  /** @param {"par" | "deal" | "play" | "luck"} part */
  const total = (part) => accounts.reduce((sum, account) => sum + account[part], 0);
  /** A chance that is summed, over hands or over moves, means nothing to a player. @param {number} sum */
  const shown = (sum) => (measure === "chance" ? amount(measure, sum / n) : figure(sum, 0));
  const cost = Math.round(total("play"));
  /** @type {Record<string, (way: string) => string>} */
  const hints = {
    deal: () =>
      measure === "net"
        ? favoured(total("deal"))
        : t("account.deal.hint", {
            game,
            n,
            dealt: shown(total("par") + total("deal")),
            par: shown(total("par")),
          }),
    play: (way) =>
      measure === "points"
        ? t(cost ? "account.cost" : "account.cost.none", { n: cost })
        : t(`account.play.${way}.hint`, { n: sidesOf(game, seats.length).length - 1 }),
    luck: (way) => t(`account.luck.${way}.hint`, { game }),
  };
  const limits = LEANINGS[measure];
  // Over more hands it takes more, as luck does.
  const scale = Math.hypot(...props.reviews.map((review) => review.scale));
  return /** @type {const} */ (["deal", "play", "luck"]).map((cause) => {
    const size = (total(cause) / scale) * (measure === "points" ? -1 : 1);
    const lean = Math.abs(size) < limits[cause] ? 0 : Math.max(-1, Math.min(1, size / limits.most));
    const way = lean ? (lean > 0 ? "good" : "bad") : "even";
    return { lean, way, verdict: t(`account.${cause}.${way}`, { game }), hint: hints[cause](way) };
  });
}

/** "Good tiles, and the weaker play." @param {Props} props */
export function luckAndPlayText(props) {
  const [deal, play, luck] = causes(props);
  const text = t("account.verdict", { deal: deal.verdict, play: play.verdict });
  const mostlyLuck = [deal, play].every(({ lean }) => Math.abs(luck.lean) > Math.abs(lean));
  return mostlyLuck ? `${text} ${t(`account.mostly.${luck.way}`)}` : text;
}

/** "Hands won: 2 of 4". The reviews may be of only some of the match's hands.
 * @param {Props & { match: import("../coach/types.js").Match }} props */
export function outcomeText(props) {
  const { match, seat, reviews } = props;
  const outcomes = accountsOf(props).map(({ outcome }) => outcome);
  const n = outcomes.length;
  const extent = n < match.count ? "some" : "all";
  /** @param {number} sign */
  const scored = (sign) => outcomes.reduce((sum, points) => sum + Math.max(0, sign * points), 0);
  const [{ measure }] = reviews;
  if (measure !== "chance")
    return t(`account.scored.${extent}`, { game: match.game, n, points: scored(1), against: scored(-1) });
  return t(`account.won.${extent}`, {
    n,
    here: outcomes.filter((outcome) => outcome === 100).length,
    won: match.hands.filter(({ result }) => result.winners.includes(seat)).length,
    count: match.count,
  });
}

/** `byBot` counts the side's moves that a bot made in a person's place. @param {Props & { byBot: number }} props */
export const LuckAndPlay = (props) => html`
  <ul class="divided accounts">
    ${causes(props).map(
      ({ lean, way, verdict, hint }) => html`
        <li>
          <b>${verdict}</b>
          <small>${hint}</small>
          <div class=${classes("lean", way)} style=${{ "--lean": Math.abs(lean) }} aria-hidden="true">
            <span>${t("account.hurt")}</span><i /><span>${t("account.helped")}</span>
          </div>
        </li>`,
    )}
  </ul>
  ${props.byBot > 0 && html`<small>${t("account.by-bot", { n: props.byBot })}</small>`}`;
