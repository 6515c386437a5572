// One hand, move by move on the real table, with what the coach makes of each.
import { api } from "../app/api.js";
import { sidesOf } from "../app/games.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../app/html.js";
import { goBack, useTitle } from "../app/router.js";
import { t } from "../app/text.js";
import { Scene } from "../scene/scene.js";
import { tellWhy } from "../scene/story.js";
import { about, isTile } from "../scene/view.js";
import { SettingsButton } from "../ui/bar.js";
import { Dialog } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { ShareLink } from "../ui/share.js";
import { Accounts, accountsText } from "./accounts.js";
import { Awaited, askReview, knownReview, useAnswer } from "./asking.js";
import { Chart } from "./chart.js";
import { Costly } from "./costly.js";
import { viewOf } from "./frames.js";
import { Grade } from "./grade.js";
import { winnerText } from "./hands.js";
import { Hindsight } from "./hindsight.js";
import { MoveList } from "./moves.js";
import { linkTo } from "./source.js";
import { fieldsOf, StepBar, useSpot } from "./stepper.js";
import { playedText, Verdict, verdictText } from "./verdict.js";
import { sideText } from "./words.js";

/** @typedef {import("./shapes.js").Frame} Frame */
/** @typedef {import("./stepper.js").Spot} Spot */
/**
 * @typedef {object} Shown
 * @property {import("./source.js").Hand} hand
 * @property {Frame[]} frames
 * @property {import("./shapes.js").Review} [review]
 * @property {import("./asking.js").Asked<unknown>} asked
 * @property {Spot} spot
 * @property {(change: Partial<Spot>) => void} go
 */

/** @param {{ path: string, onClose: () => void }} props */
function LinkDialog({ path, onClose }) {
  const asked = useAnswer(path, () => api("POST", "/api/links", { body: { path } }));
  return html`
    <${Dialog} title=${t("review.link")} onClose=${onClose}>
      <p class="muted">${t("review.link.note")}</p>
      ${asked.answer ? html`<${ShareLink} link=${asked.answer} label=${t("review.link")} />` : html`<${Awaited} asked=${asked} />`}
    <//>`;
}

/** The move that is about to be made on the table. @param {Shown} props */
function Decision({ hand, frames, review, asked, spot, go }) {
  const { cast } = hand;
  const { step } = spot;
  const [seat, move] = frames[step + 1].moves[step];
  const { legal } = frames[step];
  const turn = review?.turns[step];
  const played = playedText(cast, seat, move, legal);
  useEffect(() => {
    const said = turn?.grade
      ? `${t(`grade.${turn.grade}`)}. ${verdictText(cast, review?.measure ?? "chance", turn)}`
      : "";
    announce(`${step + 1}. ${played}. ${said}`);
  }, [step, turn?.grade]);
  return html`
    <section class="card decision">
      <header><h2>${played}</h2>${turn?.grade && html`<${Grade} grade=${turn.grade} />`}</header>
      ${turn ? html`<${Verdict} cast=${cast} measure=${review.measure} turn=${turn} />` : html`<${Awaited} asked=${asked} />`}
      <div class="row fill">
        ${
          legal.length > 1 &&
          html`<a class="button primary" href=${hand.href({ move: step + 1, seat }, "/again")}><${Icon} name="undo" />${t("retry.action")}</a>`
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
function Outcome({ hand: { cast, around }, frames, review, asked, spot, go }) {
  const view = viewOf(frames[spot.step], cast);
  const result = /** @type {import("./shapes.js").Result} */ (view.result);
  const side = sidesOf(cast.game, cast.seats.length).find((seats) => seats.includes(spot.seat)) ?? [];
  useEffect(() => announce(`${t("step.end")}. ${tellWhy(view, result)}`), []);
  const whose = sideText("account.for", cast, side);
  const own = { reviews: review ? [review] : [], seat: spot.seat };
  return html`
    <section class="card decision">
      <header><h2>${winnerText(cast, result)}</h2></header>
      <p>${tellWhy(view, result)} ${review && html`${whose}: <b>${accountsText(own)}</b>`}</p>
      ${
        review
          ? html`
            <${Costly} cast=${cast} measure=${review.measure} turns=${review.turns.filter(({ seat }) => side.includes(seat))}
              onPick=${(/** @type {import("./shapes.js").Turn} */ { step, seat }) => go({ step, seat })} />`
          : html`<${Awaited} asked=${asked} />`
      }
      <button type="button" class="button primary" onClick=${() => go({ step: 0 })}><${Icon} name="play" />${t("review.replay")}</button>
      <div class="row fill">
        ${around.previous && html`<a class="button" href=${around.previous}>${t("review.previous")}</a>`}
        ${around.next && html`<a class="button" href=${around.next}>${t("review.next")}</a>`}
      </div>
    </section>
    ${review && html`<section class="card"><h2>${t("account.title")}</h2><small>${whose}</small><${Accounts} ...${own} /></section>`}`;
}

/** @param {{ hand: import("./source.js").Hand, frames: Frame[] }} props */
export function Replay({ hand, frames }) {
  const { position, cast, around } = hand;
  const [spot, go] = useSpot(hand);
  const [sharing, setSharing] = useState(false);
  const known = knownReview(position);
  const asked = useAnswer(known ? null : "review", () => askReview(position));
  const { step, seat, faceUp } = spot;
  const [frame, last] = [frames[step], frames.length - 1];
  const title = t("review.hand", { n: position.played + 1 });
  useTitle(title);

  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const said = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // Which of these scrolls depends on the screen.
    for (let box = said.current; box; box = box.parentElement) box.scrollTo(0, 0);
    // The button that led here may have gone with its card.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [step, seat]);

  // From another's chair the reader is just one of the players.
  const mine = seat === cast.seat;
  const seats = cast.seats.map((player, index) => (index === cast.seat ? { name: t("you") } : player));
  const view = viewOf(frame, { ...cast, seats, seat: mine ? seat : null });
  const racks = frame.racks.map((rack, holder) => (faceUp || holder === seat ? rack : null));
  const move = position.moves[step];
  const marks = { cast, review: known, seat, step, onStep: (/** @type {number} */ to) => go({ step: to }) };

  return html`
    <main class="replay">
      <header class="bar">
        <${IconButton} icon="back" label=${t("back")} onClick=${() => goBack(around.summary ?? "/")} />
        <h1 tabindex="-1" ref=${heading}>${title}<small>${step < last ? t("step.count", { n: step + 1, count: last }) : t("step.end")}</small></h1>
        ${around.summary && html`<${IconButton} icon="chart" label=${t("review.summary")} href=${around.summary} />`}
        <${IconButton} icon="share" label=${t("review.link")} onClick=${() => setSharing(true)} />
        <${SettingsButton} />
      </header>
      <${StepBar} cast=${cast} spot=${spot} last=${last} go=${go} />
      <div class="replay-body">
        <div class="replay-table">
          <${Scene} view=${view} bottom=${seat} racks=${racks} marked=${move && isTile(move) ? move : undefined} bare quiet />
        </div>
        <div class="replay-panel">
          <div class="replay-said" ref=${said} role="group" tabindex="0" aria-label=${t("review.coach")}>
            <${step < last ? Decision : Outcome} hand=${hand} frames=${frames} review=${known} asked=${asked} spot=${spot} go=${go} />
            ${known && html`<${Hindsight} ...${marks} />`}
          </div>
          <div class="replay-course">
            ${known && html`<${Chart} ...${marks} />`}
            <${MoveList} ...${marks} moves=${frames[last].moves} />
            <small class="keys">${t("step.keys", { n: cast.seats.length })}</small>
          </div>
        </div>
      </div>
      ${sharing && html`<${LinkDialog} path=${linkTo(position, cast, fieldsOf(spot))} onClose=${() => setSharing(false)} />`}
    </main>`;
}
