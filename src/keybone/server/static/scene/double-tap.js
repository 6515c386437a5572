import { useRef } from "../app/html.js";

const DOUBLE_TAP = 400;

/** A handler that drops the second half of a double tap, which would land on whatever the first put there. */
export function useDoubleTapGuard() {
  const taps = useRef({ latest: 0, moved: Number.NEGATIVE_INFINITY, touch: false }).current;
  return {
    moved: () => {
      taps.moved = taps.latest;
    },
    handlers: {
      onPointerDownCapture: (/** @type {PointerEvent} */ event) => {
        taps.touch = event.pointerType === "touch";
      },
      onClickCapture: (/** @type {MouseEvent} */ event) => {
        taps.latest = event.timeStamp;
        const again = event.detail > 1 || (taps.touch && event.detail > 0);
        if (!again || event.timeStamp - taps.moved > DOUBLE_TAP) return;
        event.stopPropagation();
        event.preventDefault();
      },
    },
  };
}
