// What was true with every tile face up. It has a box of its own, since no grade depends on it.
import { sideText } from "../coach/words.js";
import { html } from "../lib/html.js";
import { listOf, t } from "../lib/text.js";
import { about } from "../scene/view.js";
import { Icon } from "../ui/icon.js";

/** Stretches of the hand over which one side had it, for `seat`. @param {(number[] | null)[]} winners @param {number} seat */
function stretches(winners, seat) {
  /** @type {{ fate: string, length: number }[]} */
  const found = [];
  for (const side of winners) {
    const fate = !side ? "unknown" : !side.length ? "tie" : side.includes(seat) ? "won" : "lost";
    const last = found.at(-1);
    if (last?.fate === fate) last.length++;
    else found.push({ fate, length: 1 });
  }
  return found;
}

/** The steps whose move kept the winner but changed the points. @param {import("../wire/types.js").Hindsight} hindsight */
const givenAway = ({ winners, points }) =>
  [...winners.keys()].filter(
    (at) => points?.[at] && String(winners[at]) === String(winners[at + 1]) && points[at] !== points[at + 1],
  );

/**
 * @param {{ cast: import("../scene/view.js").Cast, review: import("../wire/types.js").Review, seat: number, step: number,
 *   onStep: (step: number) => void }} props
 */
export function Hindsight({ cast, review: { hindsight, turns }, seat, step, onStep }) {
  if (!hindsight) return null;
  const { winners, turned } = hindsight;
  const { game } = cast;
  const [atDeal, before, after] = [winners[0], winners[step], winners[step + 1]];
  const [course, costly] = [stretches(winners, seat), givenAway(hindsight)];
  /** @param {number} at */
  const pointsAt = (at) => hindsight.points?.[at] ?? 0;
  /** @param {number} at */
  const place = (at) => ({ left: `${(100 * (at + 0.5)) / winners.length}%` });

  /** @param {number} at */
  function ending(at) {
    const side = winners[at];
    if (!side?.length) return t("hindsight.tie");
    const win = sideText("hindsight.win", cast, side);
    return pointsAt(at) ? t("hindsight.with", { win, n: pointsAt(at) }) : win;
  }

  function now() {
    if (step === turns.length) return atDeal ? t("hindsight.deal", { fate: ending(0) }) : "";
    if (!before || !after) return t("hindsight.unknown");
    if (costly.includes(step)) {
      const points = pointsAt(step + 1);
      return t("hindsight.gave", { before: ending(step), points, n: Math.abs(pointsAt(step) - points) });
    }
    const key = String(before) === String(after) ? "hindsight.same" : "hindsight.changed";
    return t(key, { before: ending(step), after: ending(step + 1) });
  }

  function turning() {
    if (turned === step) return t("hindsight.here");
    if (turned !== null)
      return t("hindsight.turned", { ...about(cast, turns[turned].seat), move: turned + 1 });
    return atDeal
      ? t("hindsight.never", { game })
      : t("hindsight.since", { game, move: winners.findIndex(Boolean) + 1 });
  }

  const moves = listOf(costly.map((at) => String(at + 1)));
  const recap = step === turns.length && moves && t("hindsight.given", { moves, n: costly.length });

  return html`
    <section class="card hindsight">
      <h2><${Icon} name="eye" />${t("hindsight")}</h2>
      <small>${t("hindsight.note")}</small>
      <p>${now()} ${turning()} ${recap}</p>
      <div class="fates" aria-hidden="true">
        ${course.map(({ fate, length }) => html`<span class="fate ${fate}" style=${{ flexGrow: length }} />`)}
        ${costly.map((at) => html`<b class="given-away" style=${place(at)} />`)}
        <i style=${place(step)} />
      </div>
      <small class="fates-key" aria-hidden="true">
        ${t("hindsight.strip", about(cast, seat))}
        ${[...new Set(course.map(({ fate }) => fate))].map((fate) => html`<span><i class="fate ${fate}" />${t(`hindsight.fate.${fate}`)}</span>`)}
        ${costly.length > 0 && html`<span><b class="given-away" />${t("hindsight.given.key")}</span>`}
      </small>
      ${
        turned !== null &&
        turned !== step &&
        html`<button type="button" class="button" onClick=${() => onStep(turned)}>${t("hindsight.go", { move: turned + 1 })}</button>`
      }
    </section>`;
}
