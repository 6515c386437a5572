// Draws a match as a square picture, to drop in a chat.
import { scoresPenalties } from "../game/rules.js";
import { t } from "../lib/text.js";
import { dateline, feltCanvas, MARGIN, SIZE, sign, slab, token, WIDTH, write } from "./canvas.js";
import { namesAt, progressText, sides, verdictOf } from "./words.js";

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

/** @param {import("./model.js").Board} board @param {number} time in milliseconds */
export function drawCard(board, time) {
  const pen = feltCanvas();
  const over = board.winners.length > 0;
  const { title, text } = over
    ? verdictOf(board)
    : { title: progressText(board), text: t("sheet.card.so-far") };
  write(pen, dateline(board.game, time), SIZE / 2, 104, {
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
  sign(pen, 980);
  return pen.canvas;
}
