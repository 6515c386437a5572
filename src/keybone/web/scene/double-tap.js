import { useRef } from "../lib/html.js";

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
      onClickCapture: (/** @type {MouseEvent & { target: Element }} */ event) => {
        // A mouse counts its own clicks. A finger does not, so time decides.
        const second = event.detail > 1 && taps.moved === taps.latest;
        const soon = event.detail > (taps.touch ? 0 : 1) && event.timeStamp - taps.moved <= DOUBLE_TAP;
        taps.latest = event.timeStamp;
        if (second || soon) {
          event.stopPropagation();
          event.preventDefault();
        } else if (event.target.closest(".result .primary")) taps.moved = taps.latest;
      },
    },
  };
}
