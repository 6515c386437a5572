// A puzzle on the table: the question, the hand so far and, once a tile is laid, the answer.
import { isTile } from "../game/tiles.js";
import { useDraft } from "../lib/hooks.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { useTitle } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { RulesDialog } from "../rules/dialog.js";
import { Scene } from "../scene/scene.js";
import { rulesOf, withMove } from "../scene/view.js";
import { SettingsButton } from "../ui/bar.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Icon, IconButton } from "../ui/icon.js";
import { MoreBelow } from "../ui/more-below.js";
import { announce } from "../ui/notices.js";
import { holdTaps } from "../ui/taps.js";
import { Answer } from "./answer.js";
import { Passes, Turns, tellStep } from "./history.js";
import { PlayOut } from "./play-out.js";
import { judge, viewsOf, withoutArm } from "./puzzle.js";

/** @typedef {import("../scene/view.js").View} View */
/** @typedef {import("../lib/html.js").Children} Children */

/** @param {{ view: View, title: string, children: Children }} props */
function Question({ view, title, children }) {
  const [reading, setReading] = useState(false);
  const { game, rules } = view;
  const setting = [title, t(`game.${game}`), ...rules.map((rule) => houseRuleName(rule, game))];
  return html`
    <header class="puzzle-question">
      <div><h1 tabindex="-1">${t("puzzle.question")}</h1><small>${setting.join(" · ")}</small></div>
      <${IconButton} icon="book" label=${t("rules")} onClick=${() => setReading(true)} />
      ${children}
      ${reading && html`<${RulesDialog} rules=${rulesOf(view)} onClose=${() => setReading(false)} />`}
    </header>`;
}

/** Stands in for the prompt while an earlier turn is shown. @param {{ told: string, onReturn: () => void }} props */
const Earlier = ({ told, onReturn }) => html`
  <div class="prompt puzzle-earlier">
    <p>${told}</p>
    <button type="button" class="button" onClick=${onReturn}>${t("puzzle.return")}<${Icon} name="last" /></button>
  </div>`;

/** The button that brought a new stage has gone with the old one, so the focus needs a place.
 * @param {unknown} stage */
function useFocusOnStage(stage) {
  const before = useRef(stage);
  useLayoutEffect(() => {
    if (before.current === stage) return;
    before.current = stage;
    document.querySelector(".puzzle-panel")?.scrollTo(0, 0);
    const heading = [".puzzle-answer h2", "main h1"]
      .map((selector) => document.querySelector(selector))
      .find(Boolean);
    if (heading instanceof HTMLElement && !document.activeElement?.closest(".rack .playable"))
      heading.focus({ preventScroll: true });
  }, [stage]);
}

/**
 * Only the first answer of a visit counts, since it shows the best move.
 * @param {object} props
 * @param {import("./puzzle.js").Puzzle} props.puzzle
 * @param {string} props.title
 * @param {string | undefined} props.next the path of the puzzle to go on to
 * @param {(answer: import("../practice/types.js").Answer) => void} props.onAnswer
 * @param {string} [props.given] an answer that stands from an earlier visit
 * @param {(answered: boolean) => Children} [props.share] its button
 * @param {string} props.standing what the answer counts for
 */
export function Solver({ puzzle, title, next, onAnswer, given, share, standing }) {
  const views = useMemo(() => viewsOf(puzzle), [puzzle.id]);
  const last = views.length - 1;
  const now = views[last];
  // An empty move is a new try, and null is no try yet.
  const [tried, setTried] = useDraft(`puzzle.${puzzle.id}`, /** @type {string | null} */ (null));
  const move = tried ?? (given && now.legal.includes(given) ? given : "");
  const [step, setStep] = useState(last);
  const [playingOut, setPlayingOut] = useState(false);
  const laid = useMemo(() => (move ? withMove(now, move) : now), [move]);
  useTitle(title);
  useFocusOnStage(playingOut ? "out" : Boolean(move));
  useLayoutEffect(holdTaps, [playingOut]);

  /** @param {string} chosen */
  function answer(chosen) {
    if (tried === null) onAnswer({ move: withoutArm(chosen), right: judge(puzzle, chosen) !== "wrong" });
    setTried(chosen);
  }

  function tryAgain() {
    holdTaps();
    setTried("");
    setStep(last);
  }

  /** The table speaks the moves as they are made, but not as they are taken back. @param {number} to */
  function stepTo(to) {
    if (to < step) announce(tellStep(now, to));
    setStep(to);
  }

  if (playingOut && move)
    return html`<${PlayOut} puzzle=${puzzle} cast=${now} move=${move} onLeave=${() => setPlayingOut(false)} />`;

  const best = puzzle.options[0].move;
  const earlier =
    step < last && html`<${Earlier} told=${tellStep(now, step)} onReturn=${() => setStep(last)} />`;
  const onward = next ?? "/puzzles";
  return html`
    <main class=${classes("full-screen puzzle", move && "puzzle-answered")}>
      <div class="puzzle-body">
        <div class="puzzle-table">
          <${Scene} view=${earlier ? views[step] : laid} onMove=${earlier || move ? undefined : answer}
            marked=${move && isTile(best) ? best : undefined} prompt=${earlier || (move ? false : undefined)}
            before=${html`<${IconButton} icon="back" label=${t("puzzle.leave")} href="/puzzles" />`}
            after=${html`<${SettingsButton} />`} tools=${share?.(false)} />
        </div>
        <div class="puzzle-panel">
          ${move && html`<${Answer} puzzle=${puzzle} view=${now} move=${move} standing=${standing}>${share?.(true)}<//>`}
          <${Question} view=${now} title=${title}>
            ${next && !move && html`<a class="button quiet" href=${onSite(onward)} data-once>${t("puzzle.skip")}</a>`}
          <//>
          <${Passes} view=${now} />
          ${last > 0 && html`<${Turns} view=${now} step=${step} onStep=${stepTo} />`}
        </div>
        ${move && html`<${MoreBelow} />`}
      </div>
      ${
        move &&
        html`
          <div class="puzzle-actions">
            <button type="button" class="button" onClick=${tryAgain}>${t("puzzle.again")}</button>
            <button type="button" class="button" onClick=${() => setPlayingOut(true)}>${t("puzzle.out")}</button>
            <a class="button primary" href=${onSite(onward)}>${t(next ? "puzzle.next" : "puzzle.done")}</a>
          </div>`
      }
    </main>`;
}
