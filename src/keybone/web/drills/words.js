// A drill's questions and proofs, put into the reader's language.
import { moveName, suitNames } from "../coach/words.js";
import { listOf, t } from "../lib/text.js";
import { castAround } from "../practice/cast.js";
import { aboutAll, nameOf } from "../scene/view.js";
import { SEAT } from "./deals.js";

/** @typedef {import("../scene/view.js").Cast} Cast */
/** @typedef {import("./types.js").Step} Step */

/** @param {{ game: string, seats: number }} rules */
export const castOf = (rules) => castAround(rules, SEAT);

/** @param {string[]} tiles */
export const tileList = (tiles) => listOf(tiles.map((tile) => t("drill.tile", { tile: moveName(tile, []) })));

/** @param {Cast} cast @param {string} key @param {Omit<Step, "says">} about */
function worded(cast, key, { seat, seats, tile, tiles, numbers, n }) {
  return t(seat === "boneyard" ? `${key}.boneyard` : key, {
    name: typeof seat === "number" ? nameOf(cast, seat) : seats && aboutAll(cast, seats).name,
    tile: tile && tileList([tile]),
    tiles: tiles && tileList(tiles),
    number: numbers?.length && t(`pips.${numbers[0]}`),
    suits: numbers && suitNames(numbers),
    n,
  });
}

/** @param {Cast} cast @param {import("./types.js").Question} question */
export const questionText = (cast, { form, about }) => worded(cast, `ask.${form}`, about);

/** @param {Cast} cast @param {Step} step */
export const stepText = (cast, step) => worded(cast, `proof.${step.says}`, step);

/** What a proof says of one seat, in a few words for its name plate. @param {Step[]} steps @param {number} seat */
export function noteOn(steps, seat) {
  const own = steps.filter((step) => step.seat === seat);
  const held = own.find(({ says }) => says === "holds")?.tiles;
  if (held) return t("drill.note.holds", { tiles: held });
  const stuck = own.flatMap(({ at, numbers = [] }) => (at === undefined ? [] : numbers));
  return stuck.length ? t("drill.note.lacks", { numbers: [...new Set(stuck)].sort() }) : undefined;
}
