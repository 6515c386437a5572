// Which figures the standings have, and what each is called in this game.
import { t } from "../lib/text.js";
import { isFreeForAll } from "./progress.js";
import { figure, signed } from "./words.js";

/** @typedef {import("./live.js").View} View */
/** @typedef {"wins" | "margin" | "scored"} Measure */

/** In the order in which they settle a place. @param {View} view
 * @returns {{ key: Measure, label: string, write: (number: number) => string }[]} */
export function columnsOf(view) {
  const { game } = view;
  return [
    { key: "wins", label: t(isFreeForAll(view) ? "standings.beaten" : "standings.wins"), write: figure },
    { key: "margin", label: t("standings.margin"), write: signed },
    { key: "scored", label: t("standings.scored", { game }), write: figure },
  ];
}

/** What is said beside an entrant's name, if anything. @param {View} view @param {import("../wire/types.js").Place} place */
export const remarksOn = (view, { entrant, penalty }) =>
  [
    view.entrants[entrant].withdrawn && t("tournament.withdrawn"),
    penalty && t("standings.penalty", { n: penalty }),
  ]
    .filter(Boolean)
    .join(", ");

/** How to read the figures. @param {View} view */
export function legendOf(view) {
  const { game } = view;
  return [
    view.rounds.some((round) => round.knockout && round.announced) && t("standings.key.knockout"),
    t(isFreeForAll(view) ? "standings.key.table" : "standings.key", { game }),
    view.standings.some((place) => place.penalty) && t("standings.key.penalty"),
  ]
    .filter(Boolean)
    .join(" ");
}
