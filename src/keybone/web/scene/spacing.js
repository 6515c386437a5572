// How the screen is shared between the seats, the line and the rack.
import { LEGIBLE } from "../board/layout.js";
import { settings } from "../lib/settings.js";

/** @typedef {{ width: number, height: number }} Size */

// By the number of seats. Play runs anticlockwise, so the next seat is on the right.
export const SIDES = [
  [],
  [],
  ["bottom", "top"],
  ["bottom", "right", "left"],
  ["bottom", "right", "top", "left"],
];
const SQUEEZES = ["0.93", "0.86", "0.8", "0.7"];
/** The seats give up their room before the laid tiles get smaller than this. */
const COMFORTABLE = 22;

/** @param {Size} size */
export const shapeOf = ({ width, height }) => (width < 600 ? "tall" : height < 520 ? "low" : "wide");

/** The space that the rack may take: `height` in one row, and `wrapped` in several. @param {Size} size */
export function rackSpace(size) {
  const { width, height } = size;
  const shape = shapeOf(size);
  if (shape === "low")
    return { width: width - (width < 760 ? 276 : 344), height: height * 0.25, wrapped: height * 0.25 };
  const oneRow = height * (settings.large ? 0.18 : 0.17);
  return {
    width: Math.min(width - 8, 1000),
    height: oneRow,
    wrapped: shape === "tall" ? height * 0.24 : oneRow,
  };
}

/** Shrinks what surrounds the line, no more than it must, until the line is legible.
 * @param {HTMLElement | null} scene @param {(tile: number) => boolean} isCramped */
export function makeRoom(scene, isCramped) {
  scene?.style.removeProperty("--squeeze");
  scene?.removeAttribute("data-crowded");
  if (!isCramped(COMFORTABLE)) return;
  scene?.setAttribute("data-crowded", "");
  for (const squeeze of SQUEEZES) {
    if (!isCramped(LEGIBLE)) return;
    scene?.style.setProperty("--squeeze", squeeze);
  }
}

/** Tells each seat how far it may come down. Set on the scene, that would restyle every tile.
 * @param {HTMLElement | null} scene @param {number} headroom */
export function lowerSeats(scene, headroom) {
  for (const seat of /** @type {Iterable<HTMLElement>} */ (scene?.querySelectorAll(".seat") ?? []))
    seat.style.setProperty("--headroom", `${headroom}px`);
}
