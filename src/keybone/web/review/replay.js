// One hand, move by move on the real table, with what the coach makes of each.
import { Awaited, knownReview, useAnswer } from "../coach/asking.js";
import { linkTo } from "../coach/fragment.js";
import { seenBy } from "../coach/frames.js";
import { isTile } from "../game/tiles.js";
import { api } from "../lib/api.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { goBack, useTitle } from "../lib/router.js";
import { t } from "../lib/text.js";
import { Scene } from "../scene/scene.js";
import { SettingsButton } from "../ui/bar.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { RecordTitle } from "../ui/record-title.js";
import { ShareLink } from "../ui/share.js";
import { Chart } from "./chart.js";
import { Decision, Outcome } from "./decision.js";
import { Hindsight } from "./hindsight.js";
import { MoveList } from "./moves.js";
import { fieldsOf, StepBar, useSpot } from "./stepper.js";

/** @typedef {import("../coach/types.js").Frame} Frame */

/** @param {{ path: string, onClose: () => void }} props */
function LinkDialog({ path, onClose }) {
  const asked = useAnswer(path, () => api("POST", "/api/links", { body: { path } }));
  return html`
    <${Dialog} title=${t("review.link")} onClose=${onClose}>
      <p class="muted">${t("review.link.note")}</p>
      ${asked.answer ? html`<${ShareLink} link=${asked.answer} label=${t("review.link")} />` : html`<${Awaited} asked=${asked} />`}
    <//>`;
}

/** @param {{ hand: import("./source.js").Hand, frames: Frame[] }} props */
export function Replay({ hand, frames }) {
  const { position, cast, around } = hand;
  const [spot, go] = useSpot(hand);
  const [sharing, setSharing] = useState(false);
  const known = knownReview(position);
  const asked = useAnswer(known ? null : "review", hand.review);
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
  const view = { ...seenBy(frame, { ...cast, seat: seat === cast.seat ? seat : null }), reader: cast.seat };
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
            <${RecordTitle} title=${hand.title} />
            <small class="keys">${t("step.keys", { n: cast.seats.length })}</small>
          </div>
        </div>
      </div>
      ${sharing && html`<${LinkDialog} path=${linkTo(hand, fieldsOf(spot))} onClose=${() => setSharing(false)} />`}
    </main>`;
}
