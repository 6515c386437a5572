import { useMemo } from "./html.js";
import { settings } from "./settings.js";
import { currentLanguage } from "./text.js";

/** What `draw` gave last time, until `inputs` or the app's look change. Preact skips a part that it has seen.
 * @template T @param {() => T} draw @param {unknown[]} inputs */
export const useDrawn = (draw, inputs) =>
  useMemo(draw, [...inputs, currentLanguage(), settings.pips, settings.large]);
