// Turns the TV's pages: by itself, or by keys and a remote.
import { useEffect, useRef, useState } from "../lib/html.js";

const SHOWN_FOR = 10_000;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };
const PAUSES = [" ", "Enter", "MediaPlayPause"];

/** It starts again from the first page only when `stage` changes. @param {string[]} keys the pages' @param {string} stage */
export function usePaging(keys, stage) {
  const [turned, setTurned] = useState({ stage, key: "", index: 0 });
  const [paused, setPaused] = useState(false);
  const kept = keys.includes(turned.key) ? keys.indexOf(turned.key) : Math.min(turned.index, keys.length - 1);
  const index = turned.stage === stage ? Math.max(0, kept) : 0;
  const latest = useRef({ keys, index, stage });
  latest.current = { keys, index, stage };

  /** @param {number} by */
  function step(by) {
    const { keys, index: from, stage } = latest.current;
    const index = (from + by + keys.length) % keys.length || 0;
    latest.current.index = index;
    setTurned({ stage, key: keys[index], index });
  }
  const toggle = () => setPaused((paused) => !paused);

  useEffect(() => {
    if (paused || keys.length < 2) return;
    const timer = setTimeout(step, SHOWN_FOR, 1);
    return () => clearTimeout(timer);
  }, [turned, stage, paused, keys.length < 2]);

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const target = /** @type {Element} */ (event.target);
      if (event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog")) return;
      if (latest.current.keys.length < 2) return;
      if (event.key in STEPS) step(STEPS[event.key]);
      else if (PAUSES.includes(event.key) && !target.closest("a, button")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return { index, paused, step, toggle };
}
