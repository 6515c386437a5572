// Drops the second half of a double tap where it would do harm, and says so. Any other quick tap counts.
import { useLayoutEffect } from "../lib/html.js";
import { t } from "../lib/text.js";
import { notify } from "../ui/notices.js";

const DOUBLE_TAP = 500;
/** How far a thumb wanders between the two halves, in pixels. */
const WANDER = 32;

/** `x` and `y` are where it landed. @typedef {{ control: Element, box: DOMRect, x: number, y: number,
 *   byKey: boolean, time: number }} Tap */

export const sayTooQuick = () => notify(t("sheet.too-quick"));

/** Enter in a form counts as a tap on its Save button. @param {MouseEvent} event @returns {Tap | undefined} */
function tapOf({ target, detail, clientX, clientY, timeStamp }) {
  const control = target instanceof Element && target.closest("a, button, label");
  if (!control) return undefined;
  const box = control.getBoundingClientRect();
  const [x, y] = detail ? [clientX, clientY] : [box.x + box.width / 2, box.y + box.height / 2];
  return { control, box, x, y, byKey: !detail, time: timeStamp };
}

/** Whether it would repeat an entry, or land on something that the first tap put there.
 * @param {Tap} first @param {Tap} second */
function isSlip(first, { control, x, y, byKey, time }) {
  if (time - first.time >= DOUBLE_TAP) return false;
  if (control === first.control) return control.matches("[data-once]");
  const { left, top, right, bottom } = first.box;
  const within = x > left && x < right && y > top && y < bottom;
  return !byKey && within && (first.byKey || Math.hypot(x - first.x, y - first.y) < WANDER);
}

/** Buttons that write on the sheet are marked `data-once`. */
export function useSingleTaps() {
  useLayoutEffect(() => {
    /** @type {Tap | undefined} */
    let last;
    /** @param {MouseEvent} event */
    function judge(event) {
      const tap = tapOf(event);
      if (!tap || !last || !isSlip(last, tap)) {
        last = tap ?? last;
        return;
      }
      // So a held key counts once, however long it repeats.
      last.time = tap.time;
      event.stopPropagation();
      event.preventDefault();
      sayTooQuick();
    }
    addEventListener("click", judge, true);
    return () => removeEventListener("click", judge, true);
  }, []);
}
