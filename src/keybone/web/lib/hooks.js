// Hooks that any part of the app may use.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./html.js";
import { currentVisit } from "./router.js";
import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";
import { currentLanguage } from "./text.js";

/**
 * Like `useState`, but what was set is still there after a reload, or on coming Back to this page. A new visit to
 * the page starts from `initial`. The value must be JSON.
 * @template T @param {string} name @param {T} initial
 */
export function useDraft(name, initial) {
  const [key] = useState(() => `draft.${currentVisit()}.${name}`);
  const [value, setValue] = useState(() => recall(key, initial, "sessionStorage"));
  const stored = useRef(value);
  useLayoutEffect(() => {
    if (value !== stored.current) remember(key, value, "sessionStorage");
    stored.current = value;
  }, [value]);
  return /** @type {const} */ ([value, setValue]);
}

/** Keeps a phone's screen on, where the browser allows that. */
export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((sentinel) => sentinel?.release());
    };
  }, []);
}

/** What `draw` gave last time, until `inputs` or the app's look change. Preact skips a part that it has seen.
 * @template T @param {() => T} draw @param {unknown[]} inputs */
export const useDrawn = (draw, inputs) =>
  useMemo(draw, [...inputs, currentLanguage(), settings.pips, settings.large]);

/** A value once it has lasted a while, so that a reload or a blink of the network shows nothing.
 * @template T @param {T} value @param {number} delay */
export function useLasting(value, delay) {
  const [lasted, setLasted] = useState(/** @type {T | undefined} */ (undefined));
  useEffect(() => {
    const timer = setTimeout(() => setLasted(value), delay);
    return () => {
      clearTimeout(timer);
      setLasted(undefined);
    };
  }, [value]);
  return lasted === value ? value : undefined;
}

/** A ref for an element, and that element's size, which is null until it has been drawn. */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState(/** @type {{ width: number, height: number } | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    // Drawing inside the observer's own callback could resize things under it.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([ref, size]);
}
