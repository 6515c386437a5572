// The points that win a match: picked from the usual ones, or typed.
import { isTarget, targetOf, variantOf } from "../game/rules.js";
import { useDraft } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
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
export function readTarget(game, text) {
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
  const error = typeof read === "string" ? t(read, { ...variantOf(game).target }) : "";
  const input = () => /** @type {HTMLInputElement} */ (ref.current?.querySelector(".field input"));
  useLayoutEffect(() => input().setCustomValidity(error), [error]);

  /** @param {string | number} typed */
  function change(typed) {
    const next = readTarget(game, String(typed));
    setText(String(typed));
    onChange(withTarget(game, value, typeof next === "string" ? targetOf(game, []) : next));
  }
  /** The cause is already beside the field, which may be folded away. @param {Event} event */
  function showCause(event) {
    event.preventDefault();
    ref.current?.closest("details")?.setAttribute("open", "");
    input().focus();
    input().scrollIntoView({ block: "center" });
  }
  return html`
    <div class="target-field" ref=${ref}>
      <${Choice} label=${t("house.target", { game })} value=${read} onChange=${change}
        options=${ROUND_TARGETS.map((value) => ({ value, label: value }))} />
      <${Field} label=${t("house.target.typed", { ...variantOf(game).target })} value=${text} error=${error}
        onInput=${change} onInvalid=${showCause} inputmode="numeric" autocomplete="off" enterkeyhint="done" />
    </div>`;
}
