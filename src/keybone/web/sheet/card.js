// Draws a match as a square picture, to drop in a chat.
import { scoresPenalties } from "../game/rules.js";
import { currentLanguage, t } from "../lib/text.js";
import { namesAt, progressText, sides, verdictOf } from "./words.js";

export const SIZE = 1080;
export const MARGIN = 84;
const WIDTH = SIZE - 2 * MARGIN;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @typedef {{ size: number, colour: string, font?: string, weight?: number, align?: CanvasTextAlign,
 *   width?: number, lines?: number }} Style */

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} width */
function wrap(pen, text, width) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`.trim();
    if (longer === word || pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Writes text centred on `y`, made smaller until it fits its lines.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y @param {Style} style */
export function write(pen, text, x, y, style) {
  const {
    size,
    colour,
    font = "font",
    weight = 700,
    align = "center",
    width = WIDTH,
    lines: most = 1,
  } = style;
  Object.assign(pen, {
    font: `${weight} ${size}px ${token(font)}`,
    fillStyle: token(colour),
    textAlign: align,
  });
  const lines = wrap(pen, text, width);
  if (size > 20 && (lines.length > most || lines.some((line) => pen.measureText(line).width > width))) {
    write(pen, text, x, y, { ...style, size: size - 2 });
    return;
  }
  for (const [index, line] of lines.entries())
    pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * size * 1.2, width);
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} y @param {number} height */
export function slab(pen, colour, y, height) {
  pen.fillStyle = token(colour);
  pen.beginPath();
  if (pen.roundRect) pen.roundRect(MARGIN, y, WIDTH, height, 26);
  else pen.rect(MARGIN, y, WIDTH, height);
  pen.fill();
}

/** Each side lies like a tile: its names on one half and its score on the other.
 * @param {CanvasRenderingContext2D} pen @param {import("./model.js").Board} board */
function drawSides(pen, board) {
  const order = scoresPenalties(board.game) ? 1 : -1;
  const rows = sides(board).sort(([a], [b]) => order * ((board.score?.[a] ?? 0) - (board.score?.[b] ?? 0)));
  const step = 480 / rows.length;
  const height = step - 24;
  for (const [index, side] of rows.entries()) {
    const top = 450 + index * step;
    const middle = top + height / 2 + 4;
    const won = board.winners.includes(side[0]);
    const colour = won ? "ink" : "text";
    if (won) slab(pen, "ivory-edge", top + 8, height);
    slab(pen, won ? "ivory" : "shade", top, height);
    pen.fillStyle = token(won ? "ivory-edge" : "line-strong");
    pen.fillRect(SIZE - MARGIN - 230, top + height * 0.16, 4, height * 0.68);
    write(pen, namesAt(board, side), MARGIN + 44, middle, {
      size: 56,
      colour,
      align: "left",
      width: WIDTH - 310,
      lines: side.length,
    });
    write(pen, String(board.score?.[side[0]] ?? "?"), SIZE - MARGIN - 114, middle, {
      size: height * 0.74,
      colour,
      width: 190,
    });
  }
}

/** The pen of a new picture: felt, in a wooden frame. */
export function feltCanvas(height = SIZE) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const felt = pen.createRadialGradient(SIZE / 2, SIZE / 4, 0, SIZE / 2, SIZE / 4, height);
  felt.addColorStop(0, token("felt-light"));
  felt.addColorStop(1, token("night"));
  pen.fillStyle = felt;
  pen.fillRect(0, 0, SIZE, height);
  Object.assign(pen, { strokeStyle: token("wood"), lineWidth: 48, textBaseline: "middle" });
  pen.strokeRect(0, 0, SIZE, height);
  return pen;
}

/** @param {import("./model.js").Board} board @param {number} time in milliseconds */
export function drawCard(board, time) {
  const pen = feltCanvas();
  const day = new Date(time).toLocaleDateString(currentLanguage(), { dateStyle: "long" });
  const over = board.winners.length > 0;
  const { title, text } = over
    ? verdictOf(board)
    : { title: progressText(board), text: t("sheet.card.so-far") };
  write(pen, `${t(`game.${board.game}`)} · ${day}`, SIZE / 2, 104, {
    size: 36,
    colour: "muted",
    weight: 600,
  });
  write(pen, title, SIZE / 2, 220, { size: 124, colour: "text", font: "font-display" });
  write(pen, text, SIZE / 2, 356, { size: 42, colour: "text", weight: 400, lines: 2 });
  drawSides(pen, board);
  write(pen, t("sheet.hands.count", { n: board.count }), MARGIN, 980, {
    size: 36,
    colour: "muted",
    weight: 600,
    align: "left",
  });
  write(pen, "Keybone", SIZE - MARGIN, 980, {
    size: 44,
    colour: "text",
    font: "font-display",
    align: "right",
  });
  return pen.canvas;
}
