// Files that the app makes for the reader to keep.
import { localDay } from "../lib/days.js";

/** "partner-2026-12-25-2.keybone". @param {string} stem @param {number} time @param {string} tail */
export const fileName = (stem, time, tail) => `${stem}-${localDay(new Date(time))}${tail}`;

/** Offers text or a picture as a download. @param {string} name @param {Blob} blob */
export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
