// One number for all the pips that count, as on a paper sheet, and the keypad or the tiles that fill it.
import { countPips } from "../game/tiles.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { tilesGone } from "./draft.js";
import { Keypad, TilePicker, toggled } from "./keypad.js";

/** @typedef {Event & { currentTarget: HTMLInputElement }} InputEvent */
/** @typedef {NonNullable<import("./draft.js").Draft["total"]>} Total */

// One more than any total has, so that a slip is refused and not cut down to a number that could be true.
const MOST_DIGITS = 4;

/**
 * `children` is the message that a `faulty` total points to.
 * @param {{ rules: import("../game/rules.js").Rules, ending: import("./draft.js").Ending, total: Total,
 *   faulty: boolean, byTiles: boolean,
 *   onChange: (fields: { total: Total }) => void, children: import("../lib/html.js").Children }} props
 */
export function TotalField({ rules, ending, total, faulty, byTiles, onChange, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  // The first digit replaces the total, as typing over a selection does.
  const [untouched, setUntouched] = useState(true);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);

  /** @param {string} text @param {string[]} tiles */
  function fill(text, tiles = []) {
    setUntouched(false);
    onChange({ total: { text, tiles } });
  }

  /** @param {string} tile */
  function toggle(tile) {
    const tiles = toggled(total.tiles, tile);
    fill(tiles.length ? String(countPips(tiles)) : "", tiles);
  }

  const whose = rules.house.includes("opponents-only") ? "losers" : "all";
  return html`
    <label class="sheet-count sheet-total is-active">
      <span>${t(`sheet.total.${whose}`)}</span>
      <input ref=${input} type="text" inputmode="none" autocomplete="off" value=${total.text}
        aria-invalid=${faulty} aria-describedby="hand-message"
        onInput=${(/** @type {InputEvent} */ event) => fill(event.currentTarget.value)}
        onFocus=${(/** @type {InputEvent} */ event) => {
          setUntouched(true);
          event.currentTarget.select();
        }} />
    </label>
    ${children}
    ${
      byTiles
        ? html`<${TilePicker} leftOut=${tilesGone(rules, ending)} racks=${[total.tiles]} seat=${0} label=${t(`sheet.total.tiles.${whose}`)} onToggle=${toggle} />`
        : html`
          <${Keypad} onErase=${() => fill(total.text.slice(0, -1))}
            onDigit=${(/** @type {string} */ digit) => fill(((untouched ? "" : total.text) + digit).slice(0, MOST_DIGITS))} />`
    }`;
}
