// A replay's first card: the move about to be made or, after the last one, how the hand ended.
import { Awaited } from "../coach/asking.js";
import { seenBy } from "../coach/frames.js";
import { sideText } from "../coach/words.js";
import { sidesOf } from "../game/rules.js";
import { html, useEffect } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { tellWhy } from "../scene/story.js";
import { tellSum } from "../scene/sum.js";
import { about, aboutAll } from "../scene/view.js";
import { Icon } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { Costly } from "./costly.js";
import { Grade } from "./grade.js";
import { Hinted, winnerText } from "./hands.js";
import { LuckAndPlay, luckAndPlayText } from "./luck-and-play.js";
import { playedText, Verdict, verdictText } from "./verdict.js";

/** @typedef {import("./stepper.js").Spot} Spot */
/**
 * @typedef {object} Shown
 * @property {import("./source.js").Hand} hand
 * @property {import("../coach/types.js").Frame[]} frames
 * @property {import("../wire/types.js").Review} [review]
 * @property {import("../coach/asking.js").Asked<unknown>} asked
 * @property {Spot} spot
 * @property {(change: Partial<Spot>) => void} go
 */

/** A grade for the match makes sense only beside the score.
 * @param {import("../scene/view.js").Cast} cast @param {number[]} score */
function scoreText(cast, score) {
  const sides = sidesOf(cast.game, score.length);
  return t("verdict.score", { score: sides.map((side) => `${aboutAll(cast, side).name} ${score[side[0]]}`) });
}

/** The move that is about to be made on the table. @param {Shown} props */
export function Decision({ hand, frames, review, asked, spot, go }) {
  const { cast } = hand;
  const { step } = spot;
  const [seat, move] = frames[step + 1].moves[step];
  const { legal, score } = frames[step];
  const turn = review?.turns[step];
  const played = playedText(cast, seat, move, legal, hand.byBot.includes(step));
  useEffect(() => {
    const said = turn?.grade
      ? `${t(`grade.${turn.grade}`)}. ${verdictText(cast, review?.measure ?? "chance", turn)}`
      : "";
    announce(`${step + 1}. ${played}. ${said}`);
  }, [step, turn?.grade]);
  return html`
    <section class="card decision">
      <header><h2>${played}</h2>${turn?.grade && html`<${Grade} grade=${turn.grade} />`}</header>
      ${turn?.stake && score && html`<small>${scoreText(cast, score)}</small>`}
      ${turn ? html`<${Verdict} cast=${cast} measure=${review.measure} turn=${turn} />` : html`<${Awaited} asked=${asked} />`}
      <div class="row fill">
        ${
          legal.length > 1 &&
          html`<a class="button primary" href=${onSite(hand.href({ move: step + 1, seat }, "/again"))}><${Icon} name="undo" />${t("retry.action")}</a>`
        }
        ${
          legal.length > 1 &&
          seat !== spot.seat &&
          html`<button type="button" class="button" onClick=${() => go({ seat })}><span class="clip">${t("step.sit", about(cast, seat))}</span></button>`
        }
      </div>
      ${turn?.grade && html`<small>${t("verdict.doubt")}</small>`}
    </section>`;
}

/** How the hand ended, and why. @param {Shown} props */
export function Outcome({ hand: { cast, around, byBot, hinted }, frames, review, asked, spot, go }) {
  const view = seenBy(frames[spot.step], cast);
  const result = /** @type {import("../scene/view.js").Result} */ (view.result);
  const side = sidesOf(cast.game, cast.seats.length).find((seats) => seats.includes(spot.seat)) ?? [];
  useEffect(() => announce(`${t("step.end")}. ${tellWhy(view, result)}`), []);
  const whose = sideText("account.for", cast, side);
  const turns = review?.turns.filter(({ seat }) => side.includes(seat)) ?? [];
  const chosen = turns.filter(({ step }) => !byBot.includes(step));
  const own = { reviews: review ? [review] : [], seat: spot.seat, cast };
  return html`
    <section class="card decision">
      <header><h2>${winnerText(cast, result)}</h2></header>
      <p>${tellWhy(view, result)} ${result.sum && `${tellSum(view.rules, result)}.`} ${review && html`${whose}: <b>${luckAndPlayText(own)}</b>`}</p>
      <${Hinted} cast=${cast} seats=${hinted} />
      ${
        review
          ? html`
            <${Costly} cast=${cast} measure=${review.measure} turns=${chosen}
              onPick=${(/** @type {import("../wire/types.js").GradedTurn} */ { step, seat }) => go({ step, seat })} />`
          : html`<${Awaited} asked=${asked} />`
      }
      <button type="button" class="button primary" onClick=${() => go({ step: 0 })}><${Icon} name="play" />${t("review.replay")}</button>
      <div class="row fill">
        ${around.previous && html`<a class="button" href=${onSite(around.previous)}>${t("review.previous")}</a>`}
        ${around.next && html`<a class="button" href=${onSite(around.next)}>${t("review.next")}</a>`}
      </div>
    </section>
    ${review && html`<section class="card"><h2>${t("account.title")}</h2><small>${whose}</small><${LuckAndPlay} ...${own} byBot=${turns.length - chosen.length} /></section>`}`;
}
