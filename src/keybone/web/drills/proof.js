// An answered question: whether it was right, the answer, and why.
import { suit } from "../game/reading.js";
import { TILES } from "../game/tiles.js";
import { html, useEffect } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon, IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { OptionFace } from "./question.js";
import { isRight } from "./round.js";
import { stepText } from "./words.js";

/** @typedef {import("./types.js").Step} Step */

/** The tiles to pick out on the table for a step. What is hidden of a suit is shown by the rest of it. @param {Step} step */
export const tilesShowing = ({ says, tile, tiles, numbers = [] }) =>
  says === "hidden" || says === "all-seen"
    ? numbers.flatMap((number) => suit(TILES, number))
    : (tiles ?? tile ?? []);

/** @param {{ right: boolean }} props */
export const Mark = ({ right }) =>
  html`<i class="drill-mark ${right ? "right" : "wrong"}"><${Icon} name=${right ? "check" : "close"} /></i>`;

/**
 * @param {object} props
 * @param {import("../scene/view.js").View} props.view
 * @param {import("./types.js").Asked} props.asked
 * @param {Step | null} props.clue the one that the table has gone back to
 * @param {(clue: Step | null) => void} props.onClue
 */
export function Proof({ view, asked, clue, onClue }) {
  const { form, answer, proof } = asked;
  const verdict = t(isRight(asked) ? "drill.right" : "drill.wrong");
  useEffect(() => announce([verdict, ...proof.map((step) => stepText(view, step))].join(" ")), []);
  /** @param {Step} step */
  const lookBack = (step) => html`
    <${IconButton} icon="eye" label=${t("drill.look-back")} aria-pressed=${step === clue}
      onClick=${() => onClue(step === clue ? null : step)} />`;
  return html`
    <div class="drill-proof">
      <header>
        <h2><${Mark} right=${isRight(asked)} />${verdict}</h2>
        <p class="drill-answer">
          <small>${t("drill.answer")}</small>
          ${answer.map((option) => html`<${OptionFace} view=${view} form=${form} option=${option} />`)}
        </p>
      </header>
      <ol>
        ${proof.map((step) => html`<li><p>${stepText(view, step)}</p>${step.at !== undefined && lookBack(step)}</li>`)}
      </ol>
    </div>`;
}
