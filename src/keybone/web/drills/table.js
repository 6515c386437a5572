// A round at the table: the hand plays itself, stops to ask, and shows its proof.
import { seenBy } from "../coach/frames.js";
import { movesWithEnds } from "../game/line.js";
import { frameOf, matchAt } from "../game/position.js";
import { isTile } from "../game/tiles.js";
import { useWakeLock } from "../lib/hooks.js";
import { classes, html, useEffect, useMemo, useState } from "../lib/html.js";
import { goBack, useTitle } from "../lib/router.js";
import { t } from "../lib/text.js";
import { Plays } from "../scene/plays.js";
import { Scene } from "../scene/scene.js";
import { tellMove } from "../scene/story.js";
import { SettingsButton } from "../ui/bar.js";
import { IconButton } from "../ui/icon.js";
import { PAUSES } from "../wire/constants.js";
import { PaceChoice, useChoices } from "./choices.js";
import { levelOf, QUESTIONS } from "./levels.js";
import { Panel } from "./panel.js";
import { Proof, tilesShowing } from "./proof.js";
import { FORM_ID, Question } from "./question.js";
import { questionOf, resultsOf } from "./round.js";
import { castOf, noteOn, tileList } from "./words.js";

/** @typedef {import("./types.js").Round} Round */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("../scene/view.js").View} View */

/** The table after this many of the hand's moves. @param {Round["position"]} position @param {number} moves */
function viewAfter(position, moves) {
  const match = matchAt({ ...position, moves: position.moves.slice(0, moves) });
  return seenBy(frameOf(match), castOf(match.rules));
}

/** Nobody is on turn while the hand is stopped.
 * @param {View} view @param {boolean} withPasses @param {Step[]} steps of a proof @returns {View} */
const stopped = (view, withPasses, steps) => ({
  ...view,
  turn: null,
  seats: view.seats.map((each, seat) => ({
    ...each,
    passed: withPasses && each.passed,
    note: noteOn(steps, seat),
  })),
});

/** Takes a step after each pause, and stops when the player cannot be watching.
 * @param {Round} round @param {number | null} pause in seconds, or null to wait @param {() => void} onNext */
function usePlaying(round, pause, onNext) {
  // After a reload or a Back, the player needs a moment to find their place.
  const [paused, setPaused] = useState(round.position.moves.length > 0);
  useEffect(() => {
    if (paused || pause === null) return;
    const step = () =>
      document.hidden || document.querySelector("dialog[open]") ? setPaused(true) : onNext();
    const timer = setTimeout(step, 1000 * pause);
    return () => clearTimeout(timer);
  }, [round, pause, paused]);
  return /** @type {const} */ ([paused, setPaused]);
}

/** @param {{ round: Round }} props */
function Progress({ round }) {
  const results = resultsOf(round);
  const n = results.length + (questionOf(round)?.given ? 0 : 1);
  const marks = Array.from({ length: QUESTIONS }, (_, index) => results[index]);
  return html`
    <p class="retry-note drill-progress">
      <span>${t("drill.progress", { level: round.level, n, of: QUESTIONS })}</span>
      <span role="img" aria-label=${t("drill.so-far", { n: results.filter(({ right }) => right).length })}>
        ${marks.map((mark) => html`<i class=${mark && (mark.right ? "right" : "wrong")} />`)}
      </span>
    </p>`;
}

/** @param {{ view: View, level: number }} props */
function Commentary({ view, level }) {
  const last = movesWithEnds(view).at(-1);
  return html`
    <div class="drill-commentary">
      <b>${last ? tellMove(view, last) : t("drill.watch")}</b>
      <small>${t(`drill.level.${level}.tip`)}</small>
    </div>`;
}

/** The line is a picture, so a screen reader is given its tiles to count. @param {{ view: View }} props */
const LaidTiles = ({ view }) =>
  html`<div class="unseen">${t("drill.laid", { tiles: tileList(view.moves.map(([, move]) => move).filter(isTile)) })}</div>`;

/** @param {{ round: Round, onNext: () => void, onAnswer: (given: import("./types.js").Option[]) => void }} props */
export function DrillTable({ round, onNext, onAnswer }) {
  const { level, position } = round;
  const { pace, change } = useChoices();
  const [clue, setClue] = useState(/** @type {Step | null} */ (null));
  const [showPlays, setShowPlays] = useState(false);
  const asked = questionOf(round);
  const stage = !asked ? "watching" : asked.given ? "proving" : "asking";
  /** @param {"passes" | "line"} aid */
  const shows = (aid) => stage === "proving" || levelOf(level).shows.includes(aid);
  const steps = clue ? [clue] : asked?.given ? asked.proof : [];
  const moves = clue?.at === undefined ? position.moves.length : clue.at + 1;
  const table = useMemo(() => viewAfter(position, moves), [position, moves]);
  const view = asked ? stopped(table, shows("passes"), steps) : table;
  const waits = pace === "step" || asked || view.result;
  const [paused, setPaused] = usePlaying(round, waits ? null : PAUSES[pace], onNext);
  useWakeLock();
  useTitle(t("drill.title"));

  function goOn() {
    setPaused(false);
    onNext();
  }
  /** @returns {import("./panel.js").Action} */
  function action() {
    if (clue) return { label: t("drill.back-to-now"), onClick: () => setClue(null), quiet: true };
    if (stage === "asking") return { label: t("drill.check"), form: FORM_ID };
    if (stage === "proving") return { label: t("drill.go-on"), onClick: goOn };
    if (pace === "step") return { label: t("drill.step"), onClick: goOn };
    if (paused) return { label: t("drill.resume"), onClick: goOn };
    return { label: t("drill.pause"), onClick: () => setPaused(true), quiet: true };
  }
  function content() {
    if (!asked)
      return html`<${PaceChoice} pace=${pace} change=${change} /><${Commentary} view=${view} level=${level} />`;
    if (asked.given) return html`<${Proof} view=${view} asked=${asked} clue=${clue} onClue=${setClue} />`;
    return html`<${Question} view=${view} question=${asked} onAnswer=${onAnswer} />${shows("line") && html`<${LaidTiles} view=${view} />`}`;
  }
  const plays = html`<${IconButton} icon="list" label=${t("plays")} onClick=${() => setShowPlays(true)} />`;
  const panel = html`
    <${Panel} ends=${view.ends} stage=${stage} action=${action()} tools=${view.line && shows("passes") && plays}>${content()}<//>`;

  return html`
    <main class=${classes("full-screen retry drill", asked && !shows("line") && "face-down", asked?.given && "proving")}>
      <h1 class="unseen" tabindex="-1">${t("drill.title")}</h1>
      <${Scene} view=${view} quiet=${Boolean(asked)} lit=${steps.flatMap(tilesShowing)} prompt=${panel}
        before=${html`<${IconButton} icon="close" label=${t("drill.leave")} onClick=${() => goBack("/drills")} /><${Progress} round=${round} />`}
        after=${html`<${SettingsButton} />`}
        actions=${html`<button type="button" class="button primary" onClick=${goOn}>${t("drill.next-hand")}</button>`} />
      ${showPlays && html`<${Plays} view=${view} onClose=${() => setShowPlays(false)} />`}
    </main>`;
}
