// Where each tile of the line lies. Pure geometry, in units of a tile's short side, with the pose at 0,0.
//
// The right arm snakes down and the left arm snakes up, so they cannot meet. A tile's place depends only
// on the tiles between it and the pose, so nothing moves when another is laid.
import { isDouble } from "../game/tiles.js";

/** @typedef {import("../game/line.js").Arm} Arm */
/** @typedef {import("../game/line.js").Line} Line */
/**
 * @typedef {object} Placed
 * @property {string} tile written with its left or top number first
 * @property {number} x its centre
 * @property {number} y
 * @property {boolean} upright
 * @property {{ x: number, y: number }} inner the centre of the half that touches the tile before
 */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** In pixels, the short side below which a laid tile is hard to read. */
export const LEGIBLE = 20;

/** @param {string} pose @param {string[]} tiles @param {1 | -1} sign @param {number} reach */
function layArm(pose, tiles, sign, reach) {
  // x,y is the middle of the open edge, and dx,dy the way that it faces.
  let [x, y, dx, dy] = [sign * (isDouble(pose) ? 0.5 : 1), 0, /** @type {number} */ (sign), 0];
  let afterDouble = isDouble(pose);
  let rowHeading = dx;

  /** Goes on from the side of the last half, or from the tip of a double. @param {number} toX @param {number} toY */
  function turn(toX, toY) {
    const side = afterDouble ? 1 : 0.5;
    [x, y, dx, dy] = [x - dx / 2 + toX * side, y - dy / 2 + toY * side, toX, toY];
  }

  return tiles.map((tile) => {
    // A double never turns: it lies across, and the next tile turns from its tip.
    const double = isDouble(tile);
    if (!double && dx && x * dx + 2 > reach) turn(0, sign);
    else if (!double && dy) {
      rowHeading = -rowHeading;
      // Turning under the end, not beside it, leaves room between rows for two doubles.
      if (afterDouble) turn(rowHeading, 0);
      else [x, y, dx, dy] = [x - rowHeading / 2, y + dy / 2, rowHeading, 0];
    }
    const length = double ? 1 : 2;
    /** @type {Placed} */
    const placed = {
      tile: dx + dy > 0 ? tile : `${tile[2]}-${tile[0]}`,
      x: x + (dx * length) / 2,
      y: y + (dy * length) / 2,
      upright: double === (dx !== 0),
      inner: { x: x + dx / 2, y: y + dy / 2 },
    };
    [x, y, afterDouble] = [x + dx * length, y + dy * length, double];
    return placed;
  });
}

/** @param {Line} line @param {number} reach how far a row runs from the middle before it turns */
export function layOut({ pose, left, right }, reach) {
  /** @type {Placed} */
  const first = { tile: pose, x: 0, y: 0, upright: isDouble(pose), inner: { x: 0, y: 0 } };
  return { pose: first, left: layArm(pose, left, -1, reach), right: layArm(pose, right, 1, reach) };
}

/** Where `tile` would lie if it came next on that arm.
 * @param {Line} line @param {Arm} arm @param {string} tile @param {number} reach */
export const nextPlace = (line, arm, tile, reach) =>
  layArm(line.pose, [...line[arm], tile], arm === "left" ? -1 : 1, reach)[line[arm].length];

/** @param {Placed[]} tiles @returns {Box} */
export function bounds(tiles) {
  return {
    left: Math.min(...tiles.map(({ x, upright }) => x - (upright ? 0.5 : 1))),
    right: Math.max(...tiles.map(({ x, upright }) => x + (upright ? 0.5 : 1))),
    top: Math.min(...tiles.map(({ y, upright }) => y - (upright ? 1 : 0.5))),
    bottom: Math.max(...tiles.map(({ y, upright }) => y + (upright ? 1 : 0.5))),
  };
}

// Close to the widest and the tallest that any line gets.
/** @param {number} reach */
const widest = (reach) => 2 * reach + 3;
/** @param {number} reach */
const tallest = (reach) => 95 / (reach + 1) + 3.5;

/**
 * The reach at which a whole set comes out largest in a space of this shape. If the space could be given up to
 * `mostHeight`, and that would make every line legible, no row is made too wide for it.
 * @param {number} width @param {number} height @param {number} mostHeight
 */
export function reachFor(width, height, mostHeight) {
  /** @param {number} reach */
  const size = (reach) => Math.min(width / widest(reach), height / tallest(reach));
  const legible = Math.floor(width / LEGIBLE - widest(0)) / 2;
  const limit = tallest(legible) * LEGIBLE <= mostHeight ? legible : 30;
  let best = 4;
  while (best < limit && size(best + 0.5) > size(best)) best += 0.5;
  return best;
}

/** The size of a unit, and where the pose falls, to centre `box` in that space. It leaves up to `wanted` clear above,
 * if that costs no size, and `headroom` is how much it left.
 * @param {Box} box @param {number} width @param {number} height @param {number} largest */
export function fit(box, width, height, largest, wanted = 0) {
  const size = Math.min(largest, width / (box.right - box.left), height / (box.bottom - box.top));
  const spare = height - size * (box.bottom - box.top);
  const headroom = Math.min(wanted, spare);
  return {
    size,
    headroom,
    x: (width - size * (box.left + box.right)) / 2,
    y: Math.max(headroom, spare / 2) - size * box.top,
  };
}
