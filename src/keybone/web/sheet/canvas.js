// What a match's picture and a tournament's are both drawn with.
import { currentLocale, t } from "../lib/text.js";

export const SIZE = 1080;
export const MARGIN = 84;
export const WIDTH = SIZE - 2 * MARGIN;

/** @param {string} name */
export const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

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

/** "Partner · 25 December 2026". @param {string} game @param {number} time in milliseconds */
export const dateline = (game, time) =>
  `${t(`game.${game}`)} · ${new Date(time).toLocaleDateString(currentLocale(), { dateStyle: "long" })}`;

/** @param {CanvasRenderingContext2D} pen @param {number} y */
export const sign = (pen, y) =>
  write(pen, "Keybone", SIZE - MARGIN, y, { size: 44, colour: "text", font: "font-display", align: "right" });

/** As an address to show and a file to send. It does not wait, since a share sheet opens only straight from a tap.
 * @param {HTMLCanvasElement} canvas @param {string} name */
export function pictureOf(canvas, name) {
  const picture = canvas.toDataURL();
  const bytes = Uint8Array.from(atob(picture.split(",")[1]), (letter) => letter.charCodeAt(0));
  return { picture, file: new File([bytes], name, { type: "image/png" }) };
}
