// A drill's questions and proofs, put into the reader's language.
import { moveName, suitNames } from "../coach/words.js";
import { variantOf } from "../game/rules.js";
import { listOf, t } from "../lib/text.js";
import { aboutAll, nameOf } from "../scene/view.js";
import { BOT_NAMES } from "../wire/constants.js";
import { SEAT } from "./deals.js";

/** @typedef {import("../scene/view.js").Cast} Cast */
/** @typedef {import("./types.js").Step} Step */

/** @param {{ game: string, seats: number }} rules @returns {Cast} */
export function castOf({ game, seats }) {
  const names = BOT_NAMES[/** @type {keyof typeof BOT_NAMES} */ (variantOf(game).island)];
  return { game, seat: SEAT, seats: [null, ...names].slice(0, seats).map((name) => ({ name })) };
}

/** @param {string[]} tiles */
export const tileList = (tiles) => listOf(tiles.map((tile) => moveName(tile, [])));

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

/** What each seat's bubble says while a proof is on the table.
 * @param {Step[]} steps @returns {Record<number, string>} */
export function bubblesOf(steps) {
  /** @type {Record<number, string>} */
  const bubbles = {};
  for (const { seat } of steps) {
    const stuck = steps.filter((step) => step.seat === seat && step.at !== undefined);
    const numbers = [...new Set(stuck.flatMap((step) => step.numbers ?? []))].sort();
    if (numbers.length) bubbles[Number(seat)] = t("drill.bubble.lacks", { numbers });
  }
  for (const { says, seat, tiles = [] } of steps)
    if (says === "holds" && seat !== "boneyard")
      bubbles[Number(seat)] = t("drill.bubble.holds", { tiles: tileList(tiles) });
  return bubbles;
}
