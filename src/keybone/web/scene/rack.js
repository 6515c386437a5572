// The player's own tiles, to tap or to drag.
import { countPips, halves, isTile, tileId } from "../game/tiles.js";
import { classes, html } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { Tile, tileName } from "../ui/tile.js";

/** @typedef {ReturnType<typeof import("./spacing.js").rackSpace>} Space */

const TARGET = 44;
const GAP = 6;
const SMALLEST = 27;
/** A finger that moves less than this is tapping. */
const SLOP = 18;

/** By suit, the longest suit comes first, so tiles that play together sit together.
 * @param {string[]} tiles @returns {string[]} each written with the number it is sorted by first */
function bySuit(tiles) {
  if (!tiles.length) return [];
  const suits = [6, 5, 4, 3, 2, 1, 0].map((pips) => tiles.filter((tile) => halves(tile).includes(pips)));
  const longest = suits.reduce((best, suit) => (suit.length > best.length ? suit : best));
  const pips = 6 - suits.indexOf(longest);
  const turned = longest
    .map((tile) => `${pips}-${countPips([tile]) - pips}`)
    .sort()
    .reverse();
  return [...turned, ...bySuit(tiles.filter((tile) => !longest.includes(tile)))];
}

/** The rack in the chosen order. It is sorted as it was at the deal or the last draw, so tiles keep their places as
 * others are played, even through a reload. @param {import("./view.js").View} view */
export function rackOrder({ hand, moves, seat }) {
  const own = moves.filter(([mover]) => mover === seat).map(([, move]) => move);
  const laid = own.slice(own.lastIndexOf("draw") + 1).filter(isTile);
  const whole = [...new Set([...hand, ...laid].map(tileId))].sort();
  const heaviest = [...whole].sort((a, b) => countPips([b]) - countPips([a]));
  const held = hand.map(tileId);
  return { suit: bySuit(whole), weight: heaviest }[settings.sort].filter((tile) =>
    held.includes(tileId(tile)),
  );
}

/** The largest tiles that fit, in as many rows as keep each one easy to tap.
 * @param {number} count @param {Space} space */
function rackShape(count, { width, height, wrapped }) {
  const rows = Math.max(1, Math.ceil(count / Math.floor(width / TARGET)));
  // Tiles keep their size through a hand, but in large mode they grow into the room that is freed.
  const columns = Math.ceil(Math.max(count, settings.large ? 1 : 7) / rows);
  const fitting = Math.min(
    settings.large ? 76 : 58,
    width / columns - GAP,
    ((rows > 1 ? wrapped / rows : height) - 8) / 2,
  );
  const size = Math.floor(Math.max(SMALLEST, fitting));
  const cell = Math.max(TARGET, size + GAP);
  return { size, cell, width: cell * columns };
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveFocus(event) {
  const tiles = [...event.currentTarget.querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  tiles.at((tiles.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step) % tiles.length)?.focus();
}

/**
 * Follows a pointer that went down on a tile. Past the slop it becomes a drag, which ends on the nearest
 * place on the board or, if let go over the rack, nowhere.
 * @param {PointerEvent} down @param {() => void} onLift @param {(move: string | undefined) => void} onDrop
 */
function drag(down, onLift, onDrop) {
  const button = /** @type {HTMLElement} */ (down.currentTarget);
  const rackTop = button.parentElement?.getBoundingClientRect().top ?? 0;
  const stop = new AbortController();
  let lifted = false;
  /** @type {HTMLElement | undefined} */
  let nearest;
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (!lifted && (Math.hypot(dx, dy) < SLOP || clientY > rackTop)) return;
    if (!lifted) onLift();
    lifted = true;
    button.style.transform = `translate(${dx}px, ${dy}px)`;
    /** @param {HTMLElement} place */
    const distance = (place) => {
      const { x, y, width, height } = place.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    };
    const places = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".place"))];
    nearest = clientY < rackTop ? (places.sort((a, b) => distance(a) - distance(b))[0] ?? button) : undefined;
    for (const place of places) place.classList.toggle("near", place === nearest);
  }
  /** @param {PointerEvent} event */
  function release(event) {
    stop.abort();
    if (!lifted) return;
    // Before the pose the board has no places, and the tile itself names the move.
    onDrop(event.type === "pointerup" ? (nearest?.dataset.move ?? nearest?.dataset.tile) : undefined);
    button.style.transform = "";
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  }
  /** @param {Event} event */
  const swallow = (event) => event.stopPropagation();
  button.setPointerCapture(down.pointerId);
  addEventListener("pointermove", follow, { signal: stop.signal });
  addEventListener("pointerup", release, { signal: stop.signal });
  addEventListener("pointercancel", release, { signal: stop.signal });
}

/**
 * @param {object} props
 * @param {string[]} props.order from `rackOrder`
 * @param {string[] | null} props.playable null when it is not this player's turn
 * @param {string | null} props.held
 * @param {string} [props.marked] a move whose tile to point out
 * @param {string[]} [props.lit] tiles to pick out
 * @param {Space} props.space
 * @param {(tile: string) => void} props.onTap
 * @param {(tile: string) => void} props.onLift
 * @param {(move: string | undefined) => void} props.onDrop
 */
export function Rack({ order, playable, held, marked, lit, space, onTap, onLift, onDrop }) {
  const { size, cell, width } = rackShape(order.length, space);
  return html`
    <div class="rack" role="group" aria-label=${t("rack")} onKeyDown=${moveFocus}
      style=${{ "--size": `${size}px`, "--cell": `${cell}px`, width: `${width + 1}px` }}>
      ${order.map((tile) => {
        const id = tileId(tile);
        const fits = playable?.includes(id);
        return html`
          <button key=${id} type="button" data-tile=${id} aria-label=${tileName(id)} aria-disabled=${!fits}
            aria-pressed=${held === id || undefined}
            class=${classes(fits ? "playable" : playable && "dimmed", held === id && "held", marked && tileId(marked) === id && "marked", lit?.includes(id) && "lit")}
            onClick=${() => onTap(id)}
            onPointerDown=${(/** @type {PointerEvent} */ event) => fits && !event.button && drag(event, () => onLift(id), onDrop)}>
            <${Tile} tile=${tile} upright silent />
          </button>`;
      })}
    </div>`;
}
