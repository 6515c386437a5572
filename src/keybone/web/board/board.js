// The line on the table. It knows no rules: it is handed the line, and the moves to offer on it.
import { ARMS, openEnd, placesFor } from "../game/line.js";
import { tileId } from "../game/tiles.js";
import { useDrawn, useSize } from "../lib/hooks.js";
import { classes, html, useLayoutEffect, useMemo, useRef } from "../lib/html.js";
import { isStill, settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { Tile } from "../ui/tile.js";
import { bounds, fit, LEGIBLE, layOut, nextPlace, reachFor } from "./layout.js";

/** @typedef {import("../game/line.js").Line} Line */
/** @typedef {import("./layout.js").Placed} Placed */

/** Tiles are drawn at this size, and the line as a whole is scaled. */
const UNIT = 48;
const FLIGHT = 380;
/** The most that is kept clear above the line, as a share of the height. */
const HEADROOM = 0.36;

/** @param {Placed} placed */
const corner = ({ x, y, upright }) => ({
  left: `${(x - (upright ? 0.5 : 1)) * UNIT}px`,
  top: `${(y - (upright ? 1 : 0.5)) * UNIT}px`,
});

/** @param {{ placed: Placed, last: boolean, lit: boolean }} props */
const Laid = ({ placed, last, lit }) =>
  useDrawn(
    () => html`
      <div class=${classes("laid", last && "last", lit && "lit")} style=${corner(placed)}>
        <${Tile} tile=${placed.tile} upright=${placed.upright} silent />
      </div>`,
    [placed.tile, placed.x, placed.y, placed.upright, last, lit],
  );

/** Flies a laid tile in from a spot on the screen. Offsets are in the line's own unscaled pixels.
 * @param {Element} element @param {number} dx @param {number} dy @param {number} twist */
const fly = (element, dx, dy, twist) =>
  element.animate(
    [
      {
        transform: `translate(${dx}px, ${dy}px) rotate(${twist}deg) scale(1.1)`,
        easing: "cubic-bezier(.2,.7,.3,1)",
      },
      {
        transform: `translate(0, ${-UNIT / 3}px) rotate(${twist / 15}deg) scale(1.7)`,
        offset: 0.75,
        easing: "ease-in",
      },
      { transform: "none" },
    ],
    FLIGHT,
  );

/**
 * @param {object} props
 * @param {Line | null} props.line
 * @param {string} [props.last] the tile to mark as the last one laid
 * @param {string[]} [props.lit] tiles to pick out
 * @param {boolean} [props.open] whether to mark the two ends
 * @param {string[]} [props.offers] moves to offer as places to tap
 * @param {(move: string) => void} [props.onMove]
 * @param {() => DOMRect | undefined} [props.from] where the tile that was just laid comes from
 * @param {() => void} [props.onLand]
 * @param {(isCramped: (tile: number) => boolean) => void} [props.makeRoom] asked when the line or its space changes
 * @param {(headroom: number) => void} [props.onHeadroom] keeps the top clear while it can, and hears how many pixels
 */
export function Board({
  line,
  last,
  lit = [],
  open = true,
  offers = [],
  onMove,
  from,
  onLand,
  makeRoom,
  onHeadroom,
}) {
  const [ref, space] = useSize();
  // The rack and the result change our height as a hand goes on. Only a new width lays the line out anew.
  const reach = useMemo(
    () => (space ? reachFor(space.width, space.height, innerHeight * 0.6) : 0),
    [space?.width, !line],
  );
  const laid = line && space ? layOut(line, reach) : null;
  const tiles = laid ? [...[...laid.left].reverse(), laid.pose, ...laid.right] : [];
  const latest = tiles.find(({ tile }) => last && tileId(tile) === tileId(last));
  const ends =
    line && laid && open ? ARMS.map((arm) => ({ arm, place: nextPlace(line, arm, "0-1", reach) })) : [];
  const places = (line && laid ? offers.flatMap((move) => placesFor(line, move)) : []).map((offer) => ({
    ...offer,
    place: nextPlace(/** @type {Line} */ (line), offer.arm, offer.move.slice(0, 3), reach),
  }));
  const all = [...tiles, ...[...ends, ...places].map(({ place }) => place)];
  const largest = space ? Math.min(settings.large ? 84 : 72, Math.max(40, space.height / 7)) : 0;
  const box = laid && bounds(all);
  const wanted = space && onHeadroom ? Math.round(space.height * HEADROOM) : 0;
  const frame = space && box ? fit(box, space.width, space.height, largest, wanted) : null;
  const depth = box ? box.bottom - box.top : 0;
  useLayoutEffect(
    () => makeRoom?.((tile) => (ref.current?.clientHeight ?? 0) < tile * depth),
    [depth, space],
  );
  useLayoutEffect(() => onHeadroom?.(frame?.headroom ?? wanted));

  const count = line ? 1 + line.left.length + line.right.length : 0;
  const counted = useRef(count);
  useLayoutEffect(() => {
    const grew = count > counted.current;
    counted.current = count;
    const [board, source] = [ref.current, grew && from?.()];
    const element = board?.querySelector(".laid.last");
    if (!board || !element || !latest || !frame || !source) return;
    if (isStill()) return onLand?.();
    const { left, top } = board.getBoundingClientRect();
    const dx = (source.left + source.width / 2 - left - frame.x) / frame.size - latest.x;
    const dy = (source.top + source.height / 2 - top - frame.y) / frame.size - latest.y;
    fly(element, dx * UNIT, dy * UNIT, latest.upright ? 20 : -80).onfinish = () => {
      onLand?.();
      board.animate({ transform: ["translateY(3px)", "translateY(-1px)", "none"] }, 140);
    };
  }, [count]);

  return html`
    <div class="board" ref=${ref} style=${{ "--least-height": `${LEGIBLE * depth}px` }}>
      ${
        line &&
        frame &&
        html`
          <div class="line" role="img"
            aria-label=${t("board.line", { n: count, left: t(`pips.${openEnd(line, "left")}`), right: t(`pips.${openEnd(line, "right")}`) })}
            style=${{ transform: `translate(${frame.x}px, ${frame.y}px) scale(${frame.size / UNIT})` }}>
            ${tiles.map(
              (placed) =>
                html`<${Laid} key=${tileId(placed.tile)} placed=${placed} last=${placed === latest} lit=${lit.includes(tileId(placed.tile))} />`,
            )}
            ${ends.map(
              ({ arm, place: { inner } }) => html`
                <div key=${arm + line[arm].length} class="open-end"
                  style=${{ left: `${(inner.x - 0.5) * UNIT}px`, top: `${(inner.y - 0.5) * UNIT}px` }}>${openEnd(line, arm)}</div>`,
            )}
          </div>
          ${places.map(
            ({ arm, move, place }) => html`
              <button key=${arm} type="button" class="place" data-move=${move} onClick=${() => onMove?.(move)}
                aria-label=${t(`board.place.${arm}`, { on: t(`pips.${move[0]}`), leaves: t(`pips.${move[2]}`) })}
                style=${{ left: `${frame.x + place.x * frame.size}px`, top: `${frame.y + place.y * frame.size}px`, "--tile": `${frame.size}px` }}>
                <${Tile} tile=${place.tile} upright=${place.upright} silent />
              </button>`,
          )}`
      }
    </div>`;
}
