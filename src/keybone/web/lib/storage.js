// localStorage as JSON. Where it is blocked or full, values last as long as the page does.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`keybone.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Stores a value, or forgets it if null. Returns whether it will outlive the page.
 * @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`keybone.${key}`);
    else localStorage.setItem(`keybone.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
