// An open question, with its options.
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { SeatDisc } from "../scene/seat.js";
import { nameOf } from "../scene/view.js";
import { notify, withdraw } from "../ui/notices.js";
import { Half, Tile } from "../ui/tile.js";
import { FORMS } from "./questions.js";
import { questionText } from "./words.js";

/** @typedef {import("./types.js").Option} Option */
/** @typedef {import("../scene/view.js").View} View */

/** Its button stands outside it, beside the rack. */
export const FORM_ID = "drill-question";

/** Away from its tile, an empty half looks like a picture that has not loaded. */
const Blank = () =>
  html`<svg class="tile half" viewBox="0 0 100 100" aria-hidden="true"><text x="50" y="79">0</text></svg>`;

/** An option, to be seen and heard. @param {{ view: View, form: import("./types.js").Form, option: Option }} props */
export function OptionFace({ view, form, option }) {
  const { offers } = FORMS[form];
  if (offers === "tiles") return html`<${Tile} tile=${option} />`;
  if (typeof option === "string") return html`${t(`drill.${option}`)}`;
  if (offers === "seats") return html`<${SeatDisc} view=${view} seat=${option} />${nameOf(view, option)}`;
  if (offers === "counts") return html`${option}`;
  return html`<${option ? Half : Blank} pips=${option} /><span class="unseen">${t(`pips.${option}`)}</span>`;
}

/** @param {{ view: View, question: import("./types.js").Question, onAnswer: (given: Option[]) => void }} props */
export function Question({ view, question, onAnswer }) {
  const { form, options } = question;
  const { several } = FORMS[form];
  const [chosen, setChosen] = useState(/** @type {Option[]} */ ([]));
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  /** @param {Option} option */
  function toggle(option) {
    // It would go on covering a seat that the proof speaks of.
    withdraw(t("drill.choose-first"));
    setChosen(options.filter((each) => (each === option) !== (several && chosen.includes(each))));
  }
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    if (chosen.length) onAnswer(chosen);
    else notify(t("drill.choose-first"));
  }
  return html`
    <form id=${FORM_ID} class="drill-question" data-form=${form} onSubmit=${submit}>
      <h2 id="drill-asks" ref=${heading} tabindex="-1">${questionText(view, question)}</h2>
      <small id="drill-hint">${t(`ask.${form}.hint`)}</small>
      <div class="drill-options" role="group" aria-labelledby="drill-asks" aria-describedby="drill-hint">
        ${options.map(
          (option) => html`
            <label>
              <input type=${several ? "checkbox" : "radio"} name="option" checked=${chosen.includes(option)} onChange=${() => toggle(option)} />
              <span><${OptionFace} view=${view} form=${form} option=${option} /></span>
            </label>`,
        )}
      </div>
    </form>`;
}
