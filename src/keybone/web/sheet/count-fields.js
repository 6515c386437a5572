// Each player's count, what is wrong with it, and the keypad or the tiles that fill it.
import { mostTiles } from "../game/outcome.js";
import { countPips } from "../game/tiles.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Fitted } from "../ui/fitted.js";
import { notify } from "../ui/notices.js";
import { blanks, isOut, tilesGone } from "./draft.js";
import { Keypad, TilePicker, toggled } from "./keypad.js";

/** @typedef {Event & { currentTarget: HTMLInputElement }} InputEvent */

const MOST_DIGITS = 3;

/**
 * `children` is the message that a count in `faulty` points to.
 * @param {{ rules: import("../game/rules.js").Rules, players: string[], draft: import("./draft.js").Draft,
 *   faulty: (number | undefined)[], byTiles: boolean, onChange: (counts: { texts: string[], racks: string[][] }) => void,
 *   children: import("../lib/html.js").Children }} props
 */
export function CountFields({ rules, players, draft, faulty, byTiles, onChange, children }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const [active, setActive] = useState(0);
  // The first digit after moving to a count replaces it, as typing over a selection does.
  const [untouched, setUntouched] = useState(true);
  const { racks } = draft;

  const moveTo = (/** @type {number} */ seat) =>
    row.current?.querySelectorAll("input")[seat].focus({ preventScroll: true });
  const following = players
    .map((_, step) => (active + 1 + step) % players.length)
    .filter((seat) => !isOut(draft, seat));
  useLayoutEffect(() => moveTo(blanks(draft)[0] ?? following[following.length - 1]), []);
  // Whoever went out is skipped, so when that changes the counts start again from the first that is needed.
  useLayoutEffect(() => {
    setActive((at) => blanks(draft)[0] ?? (isOut(draft, at) && !draft.texts[at] ? following[0] : at));
    setUntouched(true);
  }, [players.findIndex((_, seat) => isOut(draft, seat))]);

  /** @param {number} seat @param {string} text @param {string[]} rack */
  function fill(seat, text, rack = []) {
    setUntouched(false);
    onChange({
      texts: draft.texts.map((old, other) => (other === seat ? text : old)),
      racks: racks.map((held, other) => (other === seat ? rack : held)),
    });
  }

  /** @param {string} tile */
  function toggle(tile) {
    const rack = toggled(racks[active], tile);
    if (rack.length > mostTiles(rules)) notify(t("sheet.tiles.most", { n: mostTiles(rules) }));
    else fill(active, rack.length ? String(countPips(rack)) : "", rack);
  }

  /** Enter goes on to a count that is still blank, and saves only from the last. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const blank = following.find((seat) => blanks(draft).includes(seat));
    if (event.key !== "Enter" || blank === undefined || !draft.texts[active]) return;
    event.preventDefault();
    moveTo(blank);
  }

  const typed = draft.texts[active];
  const field = (/** @type {string} */ name, /** @type {number} */ seat) => html`
    <label class=${classes("sheet-count", seat === active && "is-active")}>
      <${Fitted} text=${name} bold />
      <input type="text" inputmode="none" autocomplete="off" value=${draft.texts[seat]}
        aria-label=${t("sheet.count.of", { name })} placeholder=${isOut(draft, seat) ? "0" : ""}
        aria-invalid=${faulty.includes(seat)} aria-describedby=${faulty.includes(seat) ? "hand-message" : undefined}
        onInput=${(/** @type {InputEvent} */ event) => fill(seat, event.currentTarget.value)} onKeyDown=${onKeyDown}
        onFocus=${(/** @type {InputEvent} */ event) => {
          setActive(seat);
          setUntouched(true);
          event.currentTarget.select();
        }} />
    </label>`;
  return html`
    <div class="sheet-counts" ref=${row}>${players.map(field)}</div>
    ${children}
    ${
      byTiles
        ? html`<${TilePicker} leftOut=${tilesGone(rules, draft.ending)} racks=${racks} seat=${active} label=${t("sheet.tiles.of", { name: players[active] })} onToggle=${toggle} />`
        : html`
          <${Keypad} onNext=${() => moveTo(following[0])} onErase=${() => fill(active, typed.slice(0, -1))}
            onDigit=${(/** @type {string} */ digit) => fill(active, ((untouched ? "" : typed) + digit).slice(0, MOST_DIGITS))} />`
    }`;
}
