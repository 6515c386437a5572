// Two ways to give a count with one thumb: its digits, or the tiles themselves.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Tile, tileName } from "../ui/tile.js";

/** Leaves the focus in the count that is being filled. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/** @param {{ onDigit: (digit: string) => void, onErase: () => void, onNext?: () => void }} props */
export function Keypad({ onDigit, onErase, onNext }) {
  const key = (/** @type {string} */ digit) =>
    html`<button type="button" class="button sheet-digit" onClick=${() => onDigit(digit)}>${digit}</button>`;
  return html`
    <div class="sheet-keypad" role="group" aria-label=${t("sheet.keypad")} onMouseDown=${keepFocus}>
      ${[..."123456789"].map(key)}
      <button type="button" class="button" onClick=${onErase}>${t("sheet.keypad.erase")}</button>
      ${key("0")}
      ${onNext && html`<button type="button" class="button" onClick=${onNext}>${t("sheet.keypad.next")}<${Icon} name="next" /></button>`}
    </div>`;
}

// The set as four rows of seven: the sixes; the fives and 0-0; the fours and the ones; the threes and the twos.
const LAID_OUT = [6, 5, 0, 4, 1, 3, 2].flatMap((high) =>
  Array.from({ length: high + 1 }, (_, step) => `${high}-${high - step}`),
);

/** @param {string[]} tiles @param {string} tile */
export const toggled = (tiles, tile) =>
  tiles.includes(tile) ? tiles.filter((other) => other !== tile) : [...tiles, tile];

/** A tile that another player holds is out of reach until it is given back, and so is one that nobody can hold.
 * @param {{ leftOut: string[], racks: string[][], seat: number, label: string, onToggle: (tile: string) => void }} props */
export function TilePicker({ leftOut, racks, seat, label, onToggle }) {
  const gone = [...leftOut, ...racks.filter((_, holder) => holder !== seat).flat()];
  return html`
    <div class="tile-picker" role="group" aria-label=${label} onMouseDown=${keepFocus}>
      ${LAID_OUT.map(
        (tile) => html`
          <button type="button" aria-label=${tileName(tile)} aria-pressed=${racks[seat].includes(tile)}
            disabled=${gone.includes(tile)} onClick=${() => onToggle(tile)}>
            <${Tile} tile=${tile} upright silent />
          </button>`,
      )}
    </div>`;
}
