// The tiles or the play? One side's result, over a hand or a match, split into its causes.
import { classes, html } from "../app/html.js";
import { t } from "../app/text.js";
import { amount, figure } from "./words.js";

/** @typedef {import("./shapes.js").Account} Account */

const CAUSES = /** @type {const} */ (["deal", "play", "fall"]);
/** Over one hand, less than this counts as even. Over more, it grows as luck does. */
const EVEN = { chance: { deal: 8, play: 4 }, points: { deal: 2, play: 1.5 } };

/** @param {{ reviews: import("./shapes.js").Review[], seat: number, whose: string }} props */
export function Accounts({ reviews, seat, whose }) {
  const [{ measure }, hands] = [reviews[0], reviews.length];
  const accounts = reviews.flatMap((review) => review.accounts.filter(({ seats }) => seats.includes(seat)));
  /** @param {Exclude<keyof Account, "seats">} part */
  const total = (part) => accounts.reduce((sum, account) => sum + account[part], 0);
  /** @param {typeof CAUSES[number]} cause */
  const gain = (cause) => (measure === "points" ? -total(cause) : total(cause));
  /** @param {"deal" | "play"} cause */
  const verdict = (cause) => {
    const even = Math.abs(gain(cause)) < EVEN[measure][cause] * Math.sqrt(hands);
    return even ? "even" : gain(cause) > 0 ? "good" : "bad";
  };
  const unit = measure === "chance" && hands > 1 ? "hands" : measure;
  /** @param {number} value @param {boolean} signed */
  const shown = (value, signed = false) =>
    unit === "hands" ? figure(value / 100, 1, signed) : amount(measure, value, signed);
  const widest = Math.max(...CAUSES.map((cause) => Math.abs(gain(cause))), 3 * EVEN[measure].deal);
  const params = { game: measure === "points" ? "gallinazo" : "", n: hands };

  return html`
    <div class="accounts">
      <p class="headline">
        <small>${whose}</small>
        ${t("account.verdict", {
          deal: t(`account.deal.${verdict("deal")}`),
          play: t(`account.play.${verdict("play")}`, params),
        })}
      </p>
      <dl>
        <div><dt>${t(`account.par.${unit}`, params)}</dt><dd>${shown(total("par"))}</dd></div>
        ${CAUSES.map(
          (cause) => html`
            <div class=${classes("cause", gain(cause) < 0 && "against")}>
              <dt>${t(`account.${cause}`, params)}<small>${t(`account.${cause}.hint`, params)}</small></dt>
              <dd>
                ${shown(total(cause), true)}
                <span class="lean" aria-hidden="true"><i style=${{ width: `${(50 * Math.abs(gain(cause))) / widest}%` }} /></span>
              </dd>
            </div>`,
        )}
        <div class="outcome"><dt>${t(`account.outcome.${unit}`, params)}</dt><dd>${shown(total("outcome"))}</dd></div>
      </dl>
    </div>`;
}
