// Draws the standings as a picture, to drop in a chat.
import { t } from "../lib/text.js";
import { dateline, feltCanvas, MARGIN, SIZE, sign, slab, write } from "../sheet/canvas.js";
import { columnsOf, remarksOn } from "./columns.js";
import { entrantName, standingsTitle, titleOf } from "./words.js";

/** A chat shrinks a taller picture until it cannot be read. */
const MOST_ROWS = 32;
const TOP = 360;
const ROW = 64;
const FOOT = 150;
const COLUMN = 130;
const NAMES_AT = MARGIN + 84;

/** @param {number} index */
const columnAt = (index) => SIZE - MARGIN - (2.55 - index) * COLUMN;

/** @param {import("./live.js").View} view */
export function drawStandings(view) {
  const places = view.standings.slice(0, MOST_ROWS);
  const columns = columnsOf(view);
  const height = TOP + places.length * ROW + FOOT;
  const pen = feltCanvas(height);
  const quiet = { colour: "muted", weight: 600 };
  write(pen, dateline(view.game, view.now * 1000), SIZE / 2, 90, { ...quiet, size: 32 });
  write(pen, titleOf(view), SIZE / 2, 176, { size: 52, colour: "text", font: "font-display", lines: 2 });
  write(pen, standingsTitle(view), SIZE / 2, 266, { size: 36, colour: "text", weight: 400 });
  for (const [index, { label }] of columns.entries())
    write(pen, label, columnAt(index), TOP - 26, { ...quiet, size: 22, width: COLUMN - 8 });

  for (const [row, place] of places.entries()) {
    const top = TOP + row * ROW;
    const middle = top + ROW / 2 - 1;
    const won = view.over && place.place === 1;
    const style = { size: 32, colour: won ? "ink" : "text", width: COLUMN - 16 };
    const remarks = remarksOn(view, place);
    const name = { ...style, align: /** @type {const} */ ("left"), width: columnAt(-0.5) - NAMES_AT };
    slab(pen, won ? "ivory" : "shade", top, ROW - 6);
    write(pen, String(place.place), MARGIN + 44, middle, style);
    write(pen, entrantName(view, place.entrant), NAMES_AT, remarks ? middle - 11 : middle, {
      ...name,
      size: 28,
    });
    write(pen, remarks, NAMES_AT, middle + 15, { ...name, size: 18, weight: 400 });
    for (const [index, column] of columns.entries())
      write(pen, column.write(place[column.key]), columnAt(index), middle, style);
  }

  const foot = height - FOOT / 2 - 10;
  const more = view.standings.length - places.length;
  if (more) write(pen, t("standings.more", { n: more }), MARGIN, foot, { ...quiet, size: 32, align: "left" });
  sign(pen, foot);
  return pen.canvas;
}
