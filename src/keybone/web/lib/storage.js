// The browser's storage as JSON. Where it is blocked or full, values last as long as the page does.

/** This device's, or this tab's alone. @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @param {Store} store @returns {T} */
export function recall(key, fallback, store = "localStorage") {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(window[store].getItem(`keybone.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** The keys of this device's values that begin so. @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(/^keybone\./, ""));
  } catch {
    // Blocked, so there are no more.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** @param {string} prefix */
export function forgetAll(prefix) {
  for (const key of keysUnder(prefix)) remember(key, null);
}

/** Stores a value, or forgets it if null. Returns whether it will outlive the page.
 * @param {string} key @param {unknown} value @param {Store} store */
export function remember(key, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(`keybone.${key}`);
    else window[store].setItem(`keybone.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

export const SHEETS_DATABASE = "keybone";
export const MATCHES_DATABASE = "keybone.matches";

/** The IndexedDB databases that this page has used, or tried to. @type {Set<string>} */
export const usedDatabases = new Set();

/** False if it is surely empty, so that the code which reads it need not be loaded. @param {string} name */
export async function mayHaveDatabase(name) {
  const listing = async () => (await indexedDB.databases?.())?.some((each) => each.name === name);
  return usedDatabases.has(name) || ((await listing().catch(() => false)) ?? true);
}
