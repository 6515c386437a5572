// Drops the second half of a double tap where it would do harm, the repeats of a held Enter, and a drag out of a dialog.
// Any other quick tap counts. A button that must not act twice in a row is marked `data-once`, and a screen
// where one stray tap costs much calls `holdTaps` as it appears.
import { t } from "../lib/text.js";
import { notify, withdraw } from "./notices.js";

const DOUBLE_TAP = 500;
/** Longer than a slow double tap, and too short to read a table. */
const FIRST_LOOK = 750;
/** How far the two halves can be apart, in pixels. */
const WANDER = { mouse: 8, thumb: 32 };

/** @typedef {{ control: Element, words: string | null, x: number, y: number, byKey: boolean, time: number }} Tap */

export const sayTooQuick = () => notify(t("too-quick"));

let heldUntil = 0;

/** For a moment no tap counts, since it was aimed at what was there before. */
export function holdTaps() {
  heldUntil = performance.now() + FIRST_LOOK;
}

/** A dialog's own element is hit only on its backdrop, which closes it. @param {EventTarget | null} target */
const controlAt = (target) =>
  target instanceof Element ? (target.matches("dialog") ? target : target.closest("a, button, label")) : null;

/** Enter in a form counts as a tap on its button. @param {MouseEvent} event @returns {Tap | undefined} */
function tapOf({ target, detail, clientX, clientY, timeStamp, isTrusted }) {
  const control = isTrusted && controlAt(target);
  if (!control) return undefined;
  const box = detail ? undefined : control.getBoundingClientRect();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [clientX, clientY];
  return { control, words: control.textContent, x, y, byKey: !detail, time: timeStamp };
}

/** Whether something else is now where this tap landed. @param {Tap} tap */
const isReplaced = ({ control, words, x, y }) =>
  control.textContent !== words || controlAt(document.elementFromPoint(x, y)) !== control;

/** Whether the second would repeat the first, or act on something that the first put there.
 * @param {Tap} first @param {Tap} second @param {number} clicks @param {number} wander */
function isSlip(first, second, clicks, wander) {
  const soon = second.time - first.time < DOUBLE_TAP;
  if (second.control === first.control && second.words === first.words)
    return soon && second.control.matches("[data-once]");
  const near = second.byKey ? first.byKey : Math.hypot(second.x - first.x, second.y - first.y) < wander;
  // A mouse counts its own clicks, at the pace that its owner chose. A thumb does not, so time decides.
  return (clicks > 1 || (soon && near)) && isReplaced(first);
}

export function dropSlips() {
  /** @type {Tap | undefined} */
  let last;
  let wander = WANDER.thumb;
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @param {Event} event */
  function drop(event) {
    event.stopPropagation();
    event.preventDefault();
  }
  /** @param {PointerEvent} event */
  function notePointer({ pointerType, target }) {
    pressed = target;
    wander = pointerType === "mouse" ? WANDER.mouse : WANDER.thumb;
  }
  /** @param {KeyboardEvent} event */
  function judgeKey(event) {
    // Someone who pressed another key in between has seen the new screen.
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    if (event.key === "Enter" && event.repeat && !(event.target instanceof HTMLTextAreaElement)) drop(event);
  }
  /** @param {MouseEvent} event */
  function judgeClick(event) {
    const tap = tapOf(event);
    // Selecting text past a dialog's edge ends in what looks like a click on its backdrop.
    if (tap?.control.matches("dialog") && tap.control !== pressed) return drop(event);
    const held = tap && !tap.byKey && tap.time < heldUntil;
    if (!tap || !(held || (last && isSlip(last, tap, event.detail, wander)))) {
      // It would seem to be about this tap, and cover what this tap opens.
      if (tap) withdraw(t("too-quick"));
      last = tap ?? last;
      return;
    }
    drop(event);
    if (tap.control.matches("[data-once]")) sayTooQuick();
  }
  addEventListener("pointerdown", notePointer, true);
  addEventListener("keydown", judgeKey, true);
  addEventListener("click", judgeClick, true);
}
