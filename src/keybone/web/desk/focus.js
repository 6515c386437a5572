// Puts the keyboard where the next thing is to be typed.
import { useLayoutEffect, useRef } from "../lib/html.js";

/** A ref for a form. Whenever `cause` changes, its first field at fault takes the focus. At first, with none at
 * fault, whatever matches `first` does. @param {unknown} cause @param {string} [first] */
export function useFocus(cause, first) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {string} selector @param {ScrollLogicalPosition} block */
  function focus(selector, block) {
    const field = ref.current?.querySelector(selector);
    if (field instanceof HTMLElement) field.focus({ preventScroll: true });
    if (field instanceof HTMLInputElement) field.select();
    field?.scrollIntoView({ block });
  }
  useLayoutEffect(() => {
    // After a dialog around it has opened, and before the next key.
    if (first) queueMicrotask(() => focus(first, "nearest"));
  }, []);
  useLayoutEffect(
    () => void (cause && focus('[aria-invalid="true"], [data-fault="true"]', "center")),
    [cause],
  );
  return ref;
}
