// How one seat's prospects went, judged at each of its turns from what it could see then.
import { amount, figure, isFlagged } from "../coach/words.js";
import { useSize } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { about } from "../scene/view.js";

/** @typedef {import("../wire/types.js").Review} Review */

const [LEFT, RIGHT, TOP, BOTTOM] = [40, 12, 10, 22];

/** The values at the top, middle and bottom. Up is good, so penalty points run downward.
 * @param {import("../coach/types.js").Measure} measure @param {number[]} values */
function scaleFor(measure, values) {
  const most = 10 * Math.ceil(Math.max(1, ...values.map(Math.abs)) / 10);
  return { chance: [100, 50, 0], points: [0, most / 2, most], net: [most, 0, -most] }[measure];
}

/**
 * @param {{ cast: import("../scene/view.js").Cast, review: Review, seat: number, step: number,
 *   onStep: (step: number) => void }} props
 */
export function Chart({ cast, review: { measure, turns, accounts }, seat, step, onStep }) {
  const [ref, size] = useSize();
  const own = turns.filter((turn) => turn.seat === seat);
  /** A slip for the match may cost nothing in the hand, which is all that the chart shows.
   * @param {import("../wire/types.js").GradedTurn} turn */
  const isDrop = (turn) =>
    isFlagged(turn) && (turn.options[0].value - turn.value) * (measure === "points" ? -1 : 1) > 0;
  const outcome = accounts.find(({ seats }) => seats.includes(seat))?.outcome ?? 0;
  const points = [...own, { step: turns.length, value: outcome }];
  const ticks = scaleFor(
    measure,
    points.map(({ value }) => value),
  );
  const { width, height } = size ?? { width: 0, height: 0 };
  /** @param {number} at */
  const x = (at) => LEFT + (at / turns.length) * (width - LEFT - RIGHT);
  /** @param {number} value */
  const y = (value) => TOP + ((value - ticks[0]) / (ticks[2] - ticks[0])) * (height - TOP - BOTTOM);
  const base = measure === "net" ? 0 : ticks[2];
  // The line arrives at what the best move was worth, and leaves from what the move made was worth.
  const line = points
    .flatMap((point) => {
      const slipped = "options" in point && isDrop(point) ? [point.options[0].value] : [];
      return [...slipped, point.value].map((value) => `${x(point.step)},${y(value)}`);
    })
    .join(" ");

  /** @param {MouseEvent} event */
  function pick(event) {
    const left = event.clientX - (ref.current?.getBoundingClientRect().left ?? 0);
    onStep([...points].sort((a, b) => Math.abs(x(a.step) - left) - Math.abs(x(b.step) - left))[0].step);
  }

  const spoken = points.map(({ value }) => amount(measure, value));
  return html`
    <section class="card">
      <h2>${t(`chart.${measure}`, about(cast, seat))}</h2>
      <div class="chart" ref=${ref}>
        ${
          size &&
          html`
            <svg width=${width} height=${height} role="img" aria-label=${t("chart.spoken", { values: spoken })} onClick=${pick}>
              <polygon class="area" points="${x(points[0].step)},${y(base)} ${line} ${x(turns.length)},${y(base)}" />
              ${ticks.map(
                (tick) => html`
                  <path class=${classes("rule", measure === "net" && !tick && "zero")} d="M${LEFT} ${y(tick)}H${width - RIGHT}" />
                  <text x=${LEFT - 7} y=${y(tick) + 4} text-anchor="end">${measure === "points" ? figure(tick, 0) : amount(measure, tick)}</text>`,
              )}
              <text x=${LEFT} y=${height - 3}>${t("chart.start")}</text>
              <text x=${width - 2} y=${height - 3} text-anchor="end">${t("chart.end")}</text>
              <path class="now" d="M${x(step)} ${TOP - 6}V${height - BOTTOM + 6}" />
              <polyline class="course" points=${line} />
              ${own.filter(isDrop).map((turn) => html`<path class="slip" d="M${x(turn.step)} ${y(turn.options[0].value)}V${y(turn.value)}" />`)}
              ${points.map((point) =>
                "options" in point && isDrop(point)
                  ? html`<path class="slip-end" d="M${x(point.step)} ${y(point.value) + 7}l-7 -11h14z" />`
                  : html`<circle cx=${x(point.step)} cy=${y(point.value)} r=${point.step === step ? 5.5 : 3.5} />`,
              )}
            </svg>`
        }
      </div>
      <small>${t("chart.note", about(cast, seat))} ${measure !== "chance" && t(`chart.${measure}.way`)} ${own.some(isDrop) && t("chart.slips")}</small>
    </section>`;
}
