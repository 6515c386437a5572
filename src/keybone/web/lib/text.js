// Texts live in text/<language>/<area>.js, and each page names the areas that it needs.
import { GAMES, traitsOf } from "../game/rules.js";
import { settings } from "./settings.js";
import { HAS_SERVER } from "./site.js";

/** @typedef {Record<string, unknown>} Params */

const areas = new Set(["app"]);
/** @type {Record<string, Record<string, string>>} */
const catalogues = {};
let language = settings.language;

/** The language on the page, which follows the setting once its texts have arrived. */
export const currentLanguage = () => language;

/** Where the islands write lists and numbers in their own way. @type {Record<string, string>} */
const LOCALES = { en: "en-GB", es: "es-PR" };

/** For `Intl`: no comma before "and", and a decimal point in Spanish. */
export const currentLocale = () => LOCALES[language] ?? language;

/** A browser remembers an import that failed, so the next try needs another address. @type {Record<string, string>} */
const retries = {};

/** @param {string} file */
const importTexts = (file) =>
  import(`../text/${file}.js${retries[file] ?? ""}`).catch((error) => {
    retries[file] = `?${Math.random()}`;
    throw error;
  });

/** Loads these areas, and all earlier ones, in the chosen language. @param {string[]} more */
export async function loadTexts(more = []) {
  const added = more.filter((area) => !areas.has(area));
  for (const area of added) areas.add(area);
  const wanted = settings.language;
  /** @param {string} area */
  const load = (area) =>
    importTexts(`${wanted}/${area}`).catch((error) => {
      // With no signal, one that never came must not keep out the parts that did.
      if (added.includes(area)) areas.delete(area);
      throw error;
    });
  const files = await Promise.all([...areas].map(load));
  catalogues[wanted] = Object.assign(catalogues[wanted] ?? {}, ...files.map((file) => file.default));
  if (wanted === settings.language) language = wanted;
}

/** @param {string} key @param {Params} params */
function find(key, params) {
  const texts = catalogues[language] ?? {};
  /** @param {string} stem */
  const form = (stem) =>
    (HAS_SERVER ? undefined : texts[`${stem}#site`]) ??
    (params.you ? texts[`${stem}#you`] : undefined) ??
    (params.n === 1 ? texts[`${stem}#one`] : undefined) ??
    texts[stem];
  // An error's `game` may be any text that someone typed.
  const traits = GAMES.includes(String(params.game)) ? traitsOf(String(params.game)) : [];
  return traits.map((trait) => form(`${key}@${trait}`)).find((text) => text !== undefined) ?? form(key);
}

/** @param {string} key */
export const hasText = (key) => find(key, {}) !== undefined;

/**
 * The text for a key, with each `{name}` filled from `params`. Variants of the key win where they exist:
 * `key@TRAIT` if `params.game` has that name or trait (see `traitsOf`), `key#site` on a static site,
 * `key#you` if `params.you`, and `key#one` if `params.n` is 1.
 * @param {string} key @param {Params} params
 */
export function t(key, params = {}) {
  const text = find(key, params);
  if (text === undefined) console.error(`No ${language} text for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    if (params[name] === undefined) console.error(`No value for {${name}} in ${key}`);
    return Array.isArray(params[name]) ? params[name].join(", ") : String(params[name] ?? "");
  });
}

/** Making one takes far longer than using it. @type {Record<string, Intl.ListFormat>} */
const listers = {};

/** "Ann, Ben and Cal". @param {string[]} items */
export function listOf(items) {
  listers[language] ??= new Intl.ListFormat(currentLocale());
  return listers[language].format(items);
}

/** "3 days ago". @param {number} time in milliseconds since the epoch */
export function ago(time) {
  const minutes = Math.round((Date.now() - time) / 60_000);
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes < 1) return format.format(0, "second");
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.round(minutes / 60), "hour");
  return format.format(-Math.round(minutes / (24 * 60)), "day");
}
