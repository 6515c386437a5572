// A tile as SVG. CSS sets its size: `--tile` is the length of the short side.
import { halves } from "../game/tiles.js";
import { useDrawn } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";

// For each number, the cells of a three by three grid that hold a pip, as a lying tile shows them.
const CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];

/** "six-two" or "double six", to be read aloud. @param {string} tile */
export function tileName(tile) {
  const [a, b] = halves(tile).map((pips) => t(`pips.${pips}`));
  return a === b ? t("tile.double", { a }) : t("tile.plain", { a, b });
}

/** @param {number} pips @param {number} x @param {number} y the centre @param {boolean} upright */
function half(pips, x, y, upright) {
  if (settings.pips === "numerals") {
    return html`<text class="pips-${pips}" x=${x} y=${y + 29}>${pips}</text>`;
  }
  const [radius, step] = settings.large ? [11.5, 26] : [10, 25];
  const dots = CELLS[pips].map((cell) => {
    const [along, across] = [(cell % 3) - 1, Math.floor(cell / 3) - 1];
    const [dx, dy] = upright ? [across, along] : [along, across];
    const arc = `a${radius} ${radius} 0 1 0`;
    return `M${x + dx * step - radius} ${y + dy * step}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
  });
  return html`<path class="pips-${pips}" d=${dots.join("")} />`;
}

/**
 * The first number is on the left, or on top if `upright`.
 * It is named for screen readers unless `silent`.
 * @param {{ tile: string, upright?: boolean, silent?: boolean, class?: string }} props
 */
export function Tile({ tile, upright = false, silent = false, class: extra }) {
  const label = silent ? undefined : tileName(tile);
  const [first, second] = halves(tile);
  // Dozens are on the table at each move, and nearly all are unchanged.
  return useDrawn(
    () => html`
      <svg class=${classes("tile", upright && "upright", extra)} viewBox=${upright ? "0 0 100 200" : "0 0 200 100"}
        role=${label && "img"} aria-label=${label} aria-hidden=${silent || undefined}>
        <path class="tile-bar" d=${upright ? "M12 100h76" : "M100 12v76"} />
        ${half(first, 50, 50, upright)}
        ${half(second, upright ? 50 : 150, upright ? 150 : 50, upright)}
      </svg>`,
    [tile, upright, label, extra],
  );
}

/** Half a tile: one number, as a square. @param {{ pips: number }} props */
export const Half = ({ pips }) =>
  html`<svg class="tile half" viewBox="0 0 100 100" aria-hidden="true">${half(pips, 50, 50, true)}</svg>`;
