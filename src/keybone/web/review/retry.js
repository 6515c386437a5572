// Playing on from a decision, against bots, to see what another choice would have brought.
import { Awaited } from "../coach/asking.js";
import { seenBy } from "../coach/frames.js";
import { HelpTool } from "../coach/help.js";
import { usePractice } from "../coach/practice.js";
import { scoresPenalties } from "../game/rules.js";
import { api } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { goBack, useTitle } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { Scene } from "../scene/scene.js";
import { Icon, IconButton } from "../ui/icon.js";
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
  const [level, setLevel] = useState(() => recall("retry-level", "champion"));
  const [hint, setHint] = useState(/** @type {string | null} */ (null));
  const seats = hand.cast.seats.map(({ name }) => ({ name, kind: "bot", bot: level }));
  const cast = { ...hand.cast, seats, seat };
  const start = { ...position, moves: position.moves.slice(0, step) };
  const practice = usePractice(start, cast, level);
  const view = practice.view ?? seenBy(frames[step], cast);
  const leave = () => goBack(hand.href({ move: step + 1, seat }));

  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  function chooseLevel({ currentTarget: { value } }) {
    setLevel(value);
    remember("retry-level", value);
  }

  function note() {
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

  /** @param {boolean} withHint */
  const ask = (withHint) =>
    api("POST", "/api/practice/help", { body: { position: practice.position, seat, hint: withHint } });
  const { asked } = practice;
  return html`
    <${Scene} view=${view} onMove=${practice.play} marked=${hint ?? undefined}
      banner=${(asked.error || asked.delay) && html`<div class="banners"><div class="banner"><${Awaited} asked=${asked} /></div></div>`}
      before=${html`<${IconButton} icon="back" label=${t("back")} onClick=${leave} /><p class="retry-note">${note()}</p>`}
      after=${html`
        <label class="icon-button retry-level" title=${t("retry.bots")}>
          <${Icon} name="bot" /><span class="unseen">${t("retry.bots")}</span>
          <select value=${level} onChange=${chooseLevel}>
            ${LEVELS.map((name) => html`<option value=${name}>${t(`level.${name}`)}</option>`)}
          </select>
        </label>
        <${IconButton} icon="undo" label=${t("retry.restart")} onClick=${onAgain} />`}
      tools=${html`<${HelpTool} view=${view} ask=${ask} onHint=${setHint} />`}
      actions=${html`
        <button type="button" class="button" onClick=${onAgain}>${t("retry.again")}</button>
        <button type="button" class="button primary" onClick=${leave}>${t("retry.back")}</button>`} />`;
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
