// The tiles or the play? One side's result, over a hand or a match, split into its causes.
import { amount, figure } from "../coach/words.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";

/** @typedef {{ reviews: import("../wire/types.js").Review[], seat: number, game: string }} Props */

const GRAINS = { chance: 1, hands: 10, points: 0.1 };
/** Over one hand, less than this counts as even. Over more, it grows as luck does. */
const EVEN = { chance: { deal: 8, play: 4 }, points: { deal: 2, play: 1.5 } };

/** @param {Props} props */
function addUp({ reviews, seat, game }) {
  const [{ measure }] = reviews;
  const accounts = reviews.flatMap((review) => review.accounts.filter(({ seats }) => seats.includes(seat)));
  /** @param {Exclude<keyof import("../wire/types.js").LuckAndPlay, "seats">} part */
  const total = (part) => accounts.flatMap((account) => account[part]).reduce((sum, value) => sum + value, 0);
  const sign = measure === "points" ? -1 : 1;
  return {
    measure,
    total,
    sign,
    params: { game, n: reviews.length },
  };
}

/** "Good tiles, and the weaker play." @param {Props} props */
export function luckAndPlayText(props) {
  const { measure, total, sign, params } = addUp(props);
  const [deal, play] = /** @type {const} */ (["deal", "play"]).map((cause) => {
    const even = Math.abs(total(cause)) < EVEN[measure][cause] * Math.sqrt(params.n);
    return t(`account.${cause}.${even ? "even" : sign * total(cause) > 0 ? "good" : "bad"}`, params);
  });
  return t("account.verdict", { deal, play });
}

/** @param {Props} props */
export function LuckAndPlay(props) {
  const { measure, total, sign, params } = addUp(props);
  const unit = measure === "chance" && params.n > 1 ? "hands" : measure;
  /** @param {number} value @param {boolean} signed */
  const shown = (value, signed = false) =>
    unit === "hands" ? figure(value / 100, 1, signed) : amount(measure, value, signed);
  // Each part is rounded first and luck takes the remainder, so that the column adds up as printed.
  const [par, deal, play, lost, outcome] = /** @type {const} */ ([
    "par",
    "deal",
    "play",
    "lost",
    "outcome",
  ]).map((part) => Math.round(total(part) / GRAINS[unit]) * GRAINS[unit]);
  const causes = { deal, play, fall: outcome - par - deal - play };
  const widest = Math.max(...Object.values(causes).map(Math.abs), 3 * EVEN[measure].deal);
  const slips = { own: shown(lost), theirs: shown(Math.max(0, lost + play)) };
  const tied =
    unit !== "points" && props.reviews.some(({ accounts }) => accounts.every((a) => a.outcome < 100));

  return html`
    <dl class="accounts">
      <div><dt>${t(`account.par.${unit}`, params)}</dt><dd>${shown(par)}</dd></div>
      ${Object.entries(causes).map(
        ([cause, value]) => html`
          <div class=${classes("cause", value < 0 && "less", value * sign < 0 && "against")}>
            <dt>${t(`account.${cause}`, params)}<small>${t(`account.${cause}.hint`, { ...params, ...slips })}</small></dt>
            <dd>
              ${shown(value, true)}
              <span class="lean" aria-hidden="true"><i style=${{ width: `${(50 * Math.abs(value)) / widest}%` }} /></span>
            </dd>
          </div>`,
      )}
      <div class="outcome">
        <dt>${t(`account.outcome.${unit}`)}${tied && html`<small>${t("account.tied")}</small>`}</dt>
        <dd>${shown(outcome)}</dd>
      </div>
    </dl>`;
}
