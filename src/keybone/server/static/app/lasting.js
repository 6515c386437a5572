import { useEffect, useState } from "./html.js";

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
