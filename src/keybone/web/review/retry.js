// Playing on from a decision, against bots, to see what another choice would have brought.
import { RetryTable } from "../coach/retry.js";
import { scoresPenalties } from "../game/rules.js";
import { html, useState } from "../lib/html.js";
import { goBack, useTitle } from "../lib/router.js";
import { t } from "../lib/text.js";
import { LEVELS } from "../wire/constants.js";
import { spotInAddress } from "./stepper.js";
import { playedText } from "./verdict.js";

/** @typedef {import("../coach/types.js").Frame} Frame */
/** @typedef {import("../scene/view.js").Result} Result */

/** @param {string} game @param {number} seat @param {Result} now @param {Result} real */
function comparison(game, seat, now, real) {
  if (scoresPenalties(game))
    return t("retry.real.points", { now: now.points[seat], real: real.points[seat] });
  const fate = real.winners.includes(seat) ? "won" : real.winners.length ? "lost" : "tie";
  return t(`retry.real.${fate}`, { game, n: Math.max(...real.points) });
}

/** @param {{ hand: import("./source.js").Hand, frames: Frame[], step: number, onAgain: () => void }} props */
function Attempt({ hand, frames, step, onAgain }) {
  const { position } = hand;
  const seat = /** @type {number} */ (frames[step].turn);

  /** @param {import("../scene/view.js").View} view */
  function note(view) {
    if (view.result)
      return comparison(view.game, seat, view.result, /** @type {Result} */ (frames.at(-1)?.result));
    if (view.moves.length > step) return t("retry.practice");
    return t("retry.real", {
      played: playedText(
        hand.cast,
        seat,
        position.moves[step],
        frames[step].legal,
        hand.byBot.includes(step),
      ),
    });
  }

  return html`
    <${RetryTable} start=${{ ...position, moves: position.moves.slice(0, step) }} cast=${{ ...hand.cast, seat }}
      levels=${LEVELS} note=${note} back=${t("retry.back")} onAgain=${onAgain}
      onLeave=${() => goBack(hand.href({ move: step + 1, seat }))} />`;
}

/** @param {{ hand: import("./source.js").Hand, frames: Frame[] }} props */
export function Retry({ hand, frames }) {
  const [attempt, setAttempt] = useState(0);
  // Read once: going back changes the address before this page is taken down.
  const [step] = useState(() => {
    const asked = spotInAddress(hand).step;
    return frames[asked].legal.length > 1
      ? asked
      : Math.max(
          0,
          frames.findIndex(({ legal }) => legal.length > 1),
        );
  });
  useTitle(t("retry.title"));
  return html`
    <main class="full-screen retry">
      <h1 class="unseen" tabindex="-1">${t("retry.title")}</h1>
      <${Attempt} key=${attempt} hand=${hand} frames=${frames} step=${step} onAgain=${() => setAttempt(attempt + 1)} />
    </main>`;
}
