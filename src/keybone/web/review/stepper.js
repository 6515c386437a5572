// Where the reader is in a hand and whose tiles they see, kept in the address, and the controls for both.

import { numberIn, readFragment } from "../coach/fragment.js";
import { html, useLayoutEffect, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { about } from "../scene/view.js";
import { Icon, IconButton } from "../ui/icon.js";

/** `step` counts the moves made. @typedef {{ step: number, seat: number, faceUp: boolean }} Spot */

/** A spot as it is written in an address, where moves count from 1. @param {Spot} spot */
export const fieldsOf = ({ step, seat, faceUp }) => ({ move: step + 1, seat, tiles: faceUp ? "all" : null });

/** With no move named, a hand opens at its end. @param {import("./source.js").Hand} hand @returns {Spot} */
export const spotInAddress = ({ position: { moves, racks }, cast }) => ({
  step: (numberIn("move", 1, moves.length) ?? moves.length + 1) - 1,
  seat: numberIn("seat", 0, racks.length - 1) ?? cast.seat ?? 0,
  faceUp: readFragment().get("tiles") === "all",
});

/** @param {KeyboardEvent} event @param {Spot} spot @param {number} seats @returns {Partial<Spot> | undefined} */
function changeFor({ key }, { step, faceUp }, seats) {
  if (Number(key) >= 1 && Number(key) <= seats) return { seat: Number(key) - 1 };
  if (key.toLowerCase() === "f") return { faceUp: !faceUp };
  const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: Infinity }[key];
  return to === undefined ? undefined : { step: to };
}

/** @param {import("./source.js").Hand} hand */
export function useSpot(hand) {
  const [spot, setSpot] = useState(() => spotInAddress(hand));
  const { moves, racks } = hand.position;

  /** @param {(spot: Spot) => Partial<Spot> | undefined} change */
  const update = (change) =>
    setSpot((old) => {
      const next = { ...old, ...change(old) };
      next.step = Math.max(0, Math.min(moves.length, next.step));
      try {
        history.replaceState(history.state, "", onSite(hand.href(fieldsOf(next))));
      } catch {
        // Safari refuses when a held key steps too fast. The next step writes the address.
      }
      return next;
    });

  // At once, or a key pressed as the page appears would be lost.
  useLayoutEffect(() => {
    const follow = () => setSpot(spotInAddress(hand));
    /** @param {KeyboardEvent} event */
    function press(event) {
      const busy = event.target instanceof Element && event.target.closest("select, dialog");
      if (busy || event.altKey || event.ctrlKey || event.metaKey || !changeFor(event, spot, racks.length))
        return;
      event.preventDefault();
      update((old) => changeFor(event, old, racks.length));
    }
    addEventListener("hashchange", follow);
    addEventListener("keydown", press);
    return () => {
      removeEventListener("hashchange", follow);
      removeEventListener("keydown", press);
    };
  }, []);

  return /** @type {const} */ ([spot, (/** @type {Partial<Spot>} */ change) => update(() => change)]);
}

/** @param {{ cast: import("../scene/view.js").Cast, spot: Spot, last: number, go: (change: Partial<Spot>) => void }} props */
export function StepBar({ cast, spot, last, go }) {
  /** Not disabled at an end, since that would drop the keyboard's focus.
   * @param {import("../ui/icon.js").IconName} icon @param {number} step */
  const button = (icon, step) => html`
    <${IconButton} icon=${icon} label=${t(`step.${icon}`)} onClick=${() => go({ step })}
      aria-disabled=${step === spot.step || step < 0 || step > last} />`;
  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  const choose = ({ currentTarget: { value } }) =>
    go(value === "all" ? { faceUp: true } : { seat: Number(value), faceUp: false });
  return html`
    <div class="step-bar" role="group" aria-label=${t("step.controls")}>
      <label class="picker">
        <span class="unseen">${t("step.seen")}</span>
        <select class="clip" value=${spot.faceUp ? "all" : String(spot.seat)} onChange=${choose}>
          ${cast.seats.map((_, seat) => html`<option value=${seat}>${t("step.seen.seat", about(cast, seat))}</option>`)}
          <option value="all">${t("step.seen.all")}</option>
        </select>
        <${Icon} name="down" />
      </label>
      ${button("first", 0)} ${button("back", spot.step - 1)} ${button("next", spot.step + 1)} ${button("last", last)}
    </div>`;
}
