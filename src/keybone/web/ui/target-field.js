// The points that win a match: picked from the usual ones, or typed.
import { isTarget, targetOf, variantOf } from "../game/rules.js";
import { useDraft } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Choice, Field } from "./controls.js";

const ROUND_TARGETS = [100, 200, 300, 500];

/** `house` with this target, which is no house rule if it is the game's own.
 * @param {string} game @param {string[]} house @param {number} target */
export function withTarget(game, house, target) {
  const others = house.filter((name) => !isTarget(name));
  return target === targetOf(game, []) ? others : [...others, `target=${target}`];
}

/** The target that was typed, or the text's key for why it is none. @param {string} game @param {string} text */
function readTarget(game, text) {
  const { least = 0, most = 0 } = variantOf(game).target ?? {};
  const figures = text.trim().replace(/^(\d)[,. ](\d{3})$/, "$1$2");
  if (!/^\d+$/.test(figures)) return "house.target.figures";
  const target = Number(figures);
  return target < least ? "house.target.low" : target > most ? "house.target.high" : target;
}

/** While what is typed is no target, the form around it cannot be sent.
 * @param {{ game: string, value: string[], onChange: (house: string[]) => void }} props */
export function TargetField({ game, value, onChange }) {
  const target = targetOf(game, value);
  const [text, setText] = useDraft(`target.${game}`, String(target));
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const read = readTarget(game, text);
  // The first figures of a good target are too few, and are no mistake yet.
  const [typing, setTyping] = useState(false);
  const unfinished = typing && (read === "house.target.low" || !text);
  const error = typeof read === "string" && !unfinished ? t(read, { ...variantOf(game).target }) : "";
  useLayoutEffect(() => {
    if (typeof read === "string") addEventListener("submit", refuse, true);
    return () => removeEventListener("submit", refuse, true);
  }, [read]);

  /** @param {string | number} typed */
  function change(typed) {
    const next = readTarget(game, String(typed));
    setText(String(typed));
    setTyping(true);
    onChange(withTarget(game, value, typeof next === "string" ? targetOf(game, []) : next));
  }
  /** Shows the cause, though the field may be folded away. @param {Event} event */
  function refuse(event) {
    const input = /** @type {HTMLInputElement} */ (ref.current?.querySelector(".field input"));
    if (event.target !== input.form) return;
    event.preventDefault();
    event.stopPropagation();
    setTyping(false);
    input.closest("details")?.setAttribute("open", "");
    input.focus();
    input.scrollIntoView({ block: "center" });
  }
  return html`
    <div class="target-field" ref=${ref}>
      <${Choice} label=${t("house.target", { game })} value=${read} onChange=${change}
        options=${ROUND_TARGETS.map((value) => ({ value, label: value }))} />
      <${Field} label=${t("house.target.typed", { ...variantOf(game).target })} value=${text} error=${error}
        onInput=${change} onBlur=${() => setTyping(false)} inputmode="numeric" autocomplete="off" />
    </div>`;
}
