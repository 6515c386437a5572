// A sheet as files. They are written here, not by the server, so that they need no signal.
import { recordText } from "../game/record.js";
import { SEAT_LETTERS, scoresPips, seatsOf } from "../game/rules.js";
import { listOf, t } from "../lib/text.js";
import { boardOf, rulesOf, winningPlayers } from "./model.js";

/** @typedef {import("./model.js").Sheet} Sheet */

/** One match as a .keybone record. @param {Sheet} sheet @param {number} match from 1 */
export function recordOf(sheet, match) {
  const { players, hands, at_time } = sheet.matches[match - 1];
  return recordText(rulesOf(sheet), players, hands, Boolean(at_time));
}

/** Every match's record, one after another. @param {Sheet} sheet */
export const nightOf = (sheet) => sheet.matches.map((_, index) => recordOf(sheet, index + 1)).join("\n");

/** An apostrophe stops a spreadsheet from running text as a formula, also where it splits at semicolons.
 * @param {string | number | undefined} value */
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${value.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark.
 * @param {(string | number | undefined)[][]} rows */
export const csvText = (rows) => `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;

/** The whole night: a row for each hand, and one for an ending at time. @param {Sheet} sheet */
export function csvOf(sheet) {
  const seats = seatsOf(rulesOf(sheet));
  const { game } = sheet;
  /** @type {("pips" | "premio" | "bonus")[]} */
  const parts = scoresPips(game) ? ["pips", "premio", "bonus"] : [];
  const heading = [
    ...["match", "hand", "ending", "by", "winner", "reset"].map((key) => t(`sheet.csv.${key}`)),
    ...seats.flatMap((seat) =>
      ["player", "pips", "points", "score"].map((key) => t(`sheet.csv.${key}`, { seat: SEAT_LETTERS[seat] })),
    ),
    ...parts.map((part) => t(`sheet.csv.sum.${part}`)),
  ];
  const rows = sheet.matches.flatMap(({ players }, index) => {
    const { hands, at_time, winners, score } = boardOf(sheet, { match: index + 1, peek: true });
    const named = (/** @type {number[]} */ some) => listOf(some.map((seat) => players[seat])) || undefined;
    const played = hands.map((line) => [
      index + 1,
      line.number,
      t(`sheet.ending.${line.ending}`, parts.length ? { game } : {}),
      players[line.seat ?? -1],
      named(winningPlayers(line)),
      Number(line.reset),
      ...seats.flatMap((seat) => [players[seat], line.pips?.[seat], line.points[seat], line.score?.[seat]]),
      ...parts.map((part) => line.sum?.[part] ?? 0),
    ]);
    const end = [
      ...[index + 1, undefined, t("sheet.time.ended"), undefined, named(winners), 0],
      ...seats.flatMap((seat) => [players[seat], undefined, 0, score?.[seat]]),
      ...parts.map(() => 0),
    ];
    return at_time ? [...played, end] : played;
  });
  return csvText([heading, ...rows]);
}
