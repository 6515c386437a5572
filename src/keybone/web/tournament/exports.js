// The standings as text for a chat, and as a spreadsheet.
import { t } from "../lib/text.js";
import { csvText } from "../sheet/exports.js";
import { columnsOf, remarksOn } from "./columns.js";
import { entrantName, rounded, standingsTitle, titleOf } from "./words.js";

/** @typedef {import("./live.js").View} View */

/** A chat has no columns, and would renumber a list of "1." where places are shared. @param {View} view */
export function standingsText(view) {
  const columns = columnsOf(view);
  const lines = view.standings.map((place) => {
    const remarks = remarksOn(view, place);
    const figures = columns.map(({ key, write }) => write(place[key])).join(" / ");
    return `${place.place}) ${entrantName(view, place.entrant)}: ${figures}${remarks && ` (${remarks})`}`;
  });
  const key = columns.map(({ label }) => label).join(" / ");
  return [titleOf(view), standingsTitle(view), key, "", ...lines].join("\n");
}

/** @param {View} view */
export function standingsCsv(view) {
  const columns = columnsOf(view);
  const heading = [
    t("standings.place"),
    t("standings.name"),
    ...columns.map(({ label }) => label),
    t("standings.played"),
    t("standings.penalties"),
    t("standings.withdrawn"),
  ];
  const rows = view.standings.map((place) => [
    place.place,
    entrantName(view, place.entrant),
    ...columns.map(({ key }) => rounded(place[key])),
    place.played,
    place.penalty,
    Number(view.entrants[place.entrant].withdrawn),
  ]);
  return csvText([heading, ...rows]);
}
