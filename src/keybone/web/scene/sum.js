// What a hand of a game for points scored, and what it did not.
import { premioAfter } from "../game/rules.js";
import { t } from "../lib/text.js";
import { partsOf } from "../ui/sum.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Result} Result */
/** @typedef {Pick<Result, "reason" | "winners" | "pips" | "points" | "sum">} Scored */

/** Whether a seat's count is left out of what the winners score. @param {string[]} house
 * @param {Scored} result @param {number} seat */
export const isSpared = (house, { winners }, seat) =>
  house.includes("opponents-only") && winners.includes(seat);

/** @param {string[]} house @param {Scored} result */
const countsAdded = (house, result) => result.pips.filter((_, seat) => !isSpared(house, result, seat));

/** "31 + 75 premio + 100 capicú". Where pips are all that was scored, it adds up the counts.
 * @param {string[]} house @param {Scored} result */
export function termsOf(house, result) {
  if (!result.sum) return [];
  const parts = partsOf(result.sum, result.reason);
  return parts.length > 1 ? parts : countsAdded(house, result).filter(Boolean).map(String);
}

/** The terms with their total, or nothing if no sum was made. @param {string[]} house @param {Scored} result */
export function tellSum(house, result) {
  if (!result.sum) return "";
  const terms = termsOf(house, result);
  const n = result.points[result.winners[0]];
  // A sum with words in it already fills a phone's line.
  const total = n > result.sum.pips ? n : t("sum.total", { n });
  return terms.length > 1 ? `${terms.join(" + ")} =\u00a0${total}` : String(total);
}

/** A sentence for each thing that the sum leaves out. @param {View} view @param {Result} result */
export function tellLeftOut({ game, rules, hand_number }, result) {
  const added = countsAdded(rules, result);
  // Without a premio or a bonus, the sum itself shows those counts.
  const losers = result.sum?.premio || result.sum?.bonus ? "sum.losers.counts" : "sum.losers";
  const premio = premioAfter(game, hand_number - 1);
  return [
    ...(added.length < result.pips.length ? [t(losers, { a: added[0], b: added[1] })] : []),
    ...(premio && !result.sum?.premio ? [t("sum.unpaid", { n: premio })] : []),
  ];
}
