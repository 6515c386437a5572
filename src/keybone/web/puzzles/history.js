// The hand so far: what the passes have shown, and each turn, to step through.

import { suitNames } from "../coach/words.js";
import { movesWithEnds } from "../game/line.js";
import { passedOn } from "../game/reading.js";
import { useSize } from "../lib/hooks.js";
import { html, useId, useLayoutEffect, useRef } from "../lib/html.js";
import { t } from "../lib/text.js";
import { colourOf } from "../scene/colours.js";
import { turnMark } from "../scene/plays.js";
import { tellMove } from "../scene/story.js";
import { callOf, nameOf, rulesOf } from "../scene/view.js";
import { IconButton } from "../ui/icon.js";

/** @typedef {import("../scene/view.js").View} View */

/** The numbers that each of the others is known to lack. @param {{ view: View }} props */
export function Passes({ view }) {
  const known = passedOn({ ...view, rules: rulesOf(view) })
    .map((numbers, seat) => ({ numbers, seat }))
    .filter(({ numbers, seat }) => numbers.length && seat !== view.seat);
  if (!known.length) return html`<p class="puzzle-passes muted">${t("puzzle.passes.none")}</p>`;
  return html`
    <p class="puzzle-passes">
      <span class="muted">${t("puzzle.passes")}</span>
      ${known.map(
        ({ numbers, seat }) => html`
          <span class="pass-mark">
            <b data-colour=${colourOf(view, seat)}>${nameOf(view, seat)}</b>
            <span class="unseen">: ${suitNames(numbers)}.</span>
            ${numbers.map((pips) => html`<i aria-hidden="true">${pips}</i>`)}
          </span>`,
      )}
    </p>`;
}

/** What led to the table as it stands after `step` moves. @param {View} view @param {number} step */
export const tellStep = (view, step) =>
  step ? tellMove(view, movesWithEnds(view)[step - 1]) : t("puzzle.dealt");

/** The rack and the list of turns have their own use for the arrows. @param {(by: number) => void} move */
function useStepKeys(move) {
  const latest = useRef(move);
  latest.current = move;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      const busy = event.target instanceof Element && event.target.closest("dialog");
      if (!by || busy || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.target instanceof HTMLInputElement && Number.isFinite(by)) return;
      event.preventDefault();
      latest.current(by);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** `step` counts the moves made. @param {{ view: View, step: number, onStep: (step: number) => void }} props */
export function Turns({ view, step, onStep }) {
  const name = useId();
  const turns = movesWithEnds(view);
  const seats = view.seats.length;
  /** @param {number} by */
  const move = (by) => onStep(Math.max(0, Math.min(turns.length, step + by)));
  useStepKeys(move);

  const [list, size] = useSize();
  useLayoutEffect(() => {
    const chosen = list.current?.querySelector(":checked")?.parentElement;
    if (list.current && chosen)
      list.current.scrollLeft = chosen.offsetLeft - (list.current.clientWidth - chosen.offsetWidth) / 2;
  }, [step, size]);

  /** @param {number} at */
  const radio = (at) => html`
    <input type="radio" name=${name} checked=${at === step} aria-label=${tellStep(view, at)} onChange=${() => onStep(at)} />`;
  return html`
    <div class="puzzle-turns">
      <${IconButton} icon="back" label=${t("puzzle.step.back")} aria-disabled=${step === 0} onClick=${() => move(-1)} />
      <div class="turn-list" ref=${list} role="radiogroup" aria-label=${t("plays")} style=${{ "--seats": seats }}>
        <label>${radio(0)}<span aria-hidden="true"><small>${t("puzzle.deal")}</small></span></label>
        ${turns.map(
          (turn, at) => html`
            <label style=${{ "--column": ((turn.seat - turns[0].seat + seats) % seats) + 1 }}>
              ${radio(at + 1)}
              <span aria-hidden="true"><b data-colour=${colourOf(view, turn.seat)}>${callOf(view, turn.seat)}</b>${turnMark(turn)}</span>
            </label>`,
        )}
      </div>
      <${IconButton} icon="next" label=${t("puzzle.step.next")} aria-disabled=${step === turns.length} onClick=${() => move(1)} />
    </div>`;
}
