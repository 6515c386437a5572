// Two ways to give a count with one thumb: its digits, or the tiles themselves.
import { classes, html } from "../app/html.js";
import { t } from "../app/text.js";
import { Icon } from "../ui/icon.js";
import { Tile, tileName } from "../ui/tile.js";

/** Leaves the focus in the count that is being filled. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/** @param {{ onDigit: (digit: string) => void, onErase: () => void, onNext: () => void }} props */
export function Keypad({ onDigit, onErase, onNext }) {
  const key = (/** @type {string} */ digit) =>
    html`<button type="button" class="button sheet-digit" onClick=${() => onDigit(digit)}>${digit}</button>`;
  return html`
    <div class="sheet-keypad" role="group" aria-label=${t("sheet.keypad")} onMouseDown=${keepFocus}>
      ${[..."123456789"].map(key)}
      <button type="button" class="button" onClick=${onErase}>${t("sheet.keypad.erase")}</button>
      ${key("0")}
      <button type="button" class="button" onClick=${onNext}>${t("sheet.keypad.next")}<${Icon} name="next" /></button>
    </div>`;
}

/** The whole set. A tile that another player holds is out of reach until it is given back.
 * @param {{ tiles: string[], racks: string[][], seat: number, name: string, onToggle: (tile: string) => void }} props */
export const TilePicker = ({ tiles, racks, seat, name, onToggle }) => html`
  <div class="tile-picker" role="group" aria-label=${t("sheet.tiles.of", { name })} onMouseDown=${keepFocus}>
    ${tiles.map((tile) => {
      const holder = racks.findIndex((rack) => rack.includes(tile));
      return html`
        <button type="button" class=${classes(holder === seat && "is-held")} aria-label=${tileName(tile)}
          aria-pressed=${holder === seat} disabled=${holder >= 0 && holder !== seat} onClick=${() => onToggle(tile)}>
          <${Tile} tile=${tile} upright silent />
        </button>`;
    })}
  </div>`;
