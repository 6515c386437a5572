// A panel's place at a table.
import { useLayoutEffect, useRef } from "../lib/html.js";

/** A ref for a `.help-panel`. While that is drawn its table is marked, so that help-spacing.css can make room. */
export function useRoomAtTable() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const scene = ref.current?.closest(".scene");
    scene?.setAttribute("data-help", "");
    return () => scene?.removeAttribute("data-help");
  }, []);
  return ref;
}
