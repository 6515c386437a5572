// The picture on the home page's table: a short line of play, posed with the game's own double.
import { variantOf } from "../game/rules.js";
import { halves } from "../game/tiles.js";
import { useSize } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Tile } from "../ui/tile.js";

/** Each arm's numbers, as steps up from the pose's. No pair comes twice, so no tile does. */
const ARMS = [
  [0, 1, 3, 2, 5],
  [0, 5, 4, 6, 2],
];
/** Tiles that are laid by hand do not quite touch. */
const SPREAD = 1.05;
const SMALLEST = 20;
const LARGEST = 60;

/**
 * Where one arm's tiles lie, in tiles' widths from the pose: some straight on, one round the corner, and perhaps one back.
 * @param {number} straight @param {boolean} back
 */
const arm = (straight, back) => [
  ...Array.from({ length: straight }, (_, index) => ({
    x: 1.5 + 2 * index,
    y: 0,
    upright: false,
    backward: false,
  })),
  { x: 1 + 2 * straight, y: 0.5, upright: true, backward: false },
  ...(back ? [{ x: 0.5 + 2 * straight, y: 2, upright: false, backward: true }] : []),
];

/** It takes whatever room is left, and draws nothing in too little. @param {{ game: string }} props */
export function Picture({ game }) {
  const [ref, size] = useSize();
  const { width, height } = size ?? { width: 0, height: 0 };
  const straight = width > 2.9 * height ? 2 : 1;
  const side = Math.min(LARGEST, height / 3.6, width / (4 * straight + 4.4));
  const [pose] = halves(variantOf(game).emblem[0]);
  const laid = ARMS.flatMap((steps, which) =>
    arm(straight, height > 5.8 * side).map(({ x, y, upright, backward }, index) => {
      const numbers = steps.slice(index, index + 2).map((step) => (pose + step) % 7);
      if (backward !== Boolean(which)) numbers.reverse();
      const reach = (which ? -SPREAD : SPREAD) * side;
      const transform = `translate(${x * reach}px, ${y * reach}px) rotate(${index % 2 ? -0.8 : 0.6}deg)`;
      return html`<div style=${{ transform }}><${Tile} tile=${numbers.join("-")} upright=${upright} silent /></div>`;
    }),
  );
  return html`
    <div class="picture" ref=${ref} style=${{ "--tile": `${side}px` }}>
      ${side >= SMALLEST && html`<div key=${game}><${Tile} tile="${pose}-${pose}" upright silent />${laid}</div>`}
    </div>`;
}
