// An answered question: the reply, what was right and wrong in it, and why.
import { suit } from "../game/reading.js";
import { TILES } from "../game/tiles.js";
import { html, useEffect } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon, IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { OptionFace } from "./question.js";
import { FORMS } from "./questions.js";
import { isRight, marked } from "./round.js";
import { questionText, stepText } from "./words.js";

/** @typedef {import("./types.js").Step} Step */

/** The tiles to pick out on the table for a step. What is hidden of a suit is shown by the rest of it. @param {Step} step */
export const tilesShowing = ({ says, tile, tiles, numbers = [] }) =>
  says === "hidden" || says === "all-seen"
    ? numbers.flatMap((number) => suit(TILES, number))
    : (tiles ?? tile ?? []);

/** @param {{ right: boolean }} props */
export const Mark = ({ right }) =>
  html`<i class="drill-mark ${right ? "right" : "wrong"}"><${Icon} name=${right ? "check" : "close"} /></i>`;

/** @param {{ view: import("../scene/view.js").View, asked: import("./types.js").Asked }} props */
function Reply({ view, asked }) {
  const { form } = asked;
  const { chosen, missed } = marked(asked);
  /** @param {import("./types.js").Option} option */
  const face = (option) => html`<${OptionFace} view=${view} form=${form} option=${option} />`;
  return html`
    <dl class="drill-reply">
      <div>
        <dt>${t("drill.chosen")}</dt>
        ${chosen.map(
          ({ option, right }) => html`
            <dd class=${right ? "right" : "wrong"}>
              ${face(option)}<${Icon} name=${right ? "check" : "close"} />
              <span class="unseen">${t(right ? "drill.chosen.right" : "drill.chosen.wrong")}</span>
            </dd>`,
        )}
      </div>
      ${
        missed.length > 0 &&
        html`
          <div>
            <dt>${t(FORMS[form].several ? "drill.missed" : "drill.answer", { n: missed.length })}</dt>
            ${missed.map((option) => html`<dd class="missed">${face(option)}</dd>`)}
          </div>`
      }
    </dl>`;
}

/**
 * @param {object} props
 * @param {import("../scene/view.js").View} props.view
 * @param {import("./types.js").Asked} props.asked
 * @param {Step | null} props.clue the one that the table has gone back to
 * @param {(clue: Step | null) => void} props.onClue
 */
export function Proof({ view, asked, clue, onClue }) {
  const { proof } = asked;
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
        <p>${questionText(view, asked)}</p>
      </header>
      <${Reply} view=${view} asked=${asked} />
      <ol>
        ${proof.map((step) => html`<li><p>${stepText(view, step)}</p>${step.at !== undefined && lookBack(step)}</li>`)}
      </ol>
    </div>`;
}
