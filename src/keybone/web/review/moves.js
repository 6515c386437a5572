// The hand's moves as on a score pad: a column for each seat, and a grade beside each choice.
import { MoveSign } from "../coach/options.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { callOf } from "../scene/view.js";
import { Grade } from "./grade.js";

/**
 * @param {{ cast: import("../scene/view.js").Cast, moves: [number, string][], review?: import("../wire/types.js").Review,
 *   step: number, onStep: (step: number) => void }} props
 */
export function MoveList({ cast, moves, review, step, onStep }) {
  const seats = cast.seats.length;
  const column = (/** @type {number} */ seat) => (seat - moves[0][0] + seats) % seats;
  const order = [...cast.seats.keys()].sort((a, b) => column(a) - column(b));
  return html`
    <section class="card">
      <h2>${t("step.list")}</h2>
      <div class="move-list" style=${{ "--seats": seats }}>
        ${order.map((seat) => html`<small class="clip" aria-hidden="true">${callOf(cast, seat)}</small>`)}
        ${moves.map(([seat, move], at) => {
          const grade = review?.turns[at].grade;
          return html`
            <button type="button" style=${{ gridColumn: column(seat) + 1 }} aria-current=${at === step ? "step" : undefined}
              onClick=${() => onStep(at)}>
              <span class="unseen">${at + 1}. ${callOf(cast, seat)}:</span>
              <${MoveSign} move=${move} />
              ${grade && html`<${Grade} grade=${grade} brief />`}
            </button>`;
        })}
      </div>
    </section>`;
}
