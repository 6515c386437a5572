// What was true with every tile face up. It has a box of its own, since no grade depends on it.
import { sideText } from "../coach/words.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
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

/**
 * @param {{ cast: import("../scene/view.js").Cast, review: import("../wire/types.js").Review, seat: number, step: number,
 *   onStep: (step: number) => void }} props
 */
export function Hindsight({ cast, review: { hindsight, turns }, seat, step, onStep }) {
  if (!hindsight) return null;
  const { winners, turned } = hindsight;
  /** @param {number[]} side */
  const ending = (side) => (side.length ? sideText("hindsight.win", cast, side) : t("hindsight.tie"));
  const [atDeal, before, after] = [winners[0], winners[step], winners[step + 1]];

  const course = stretches(winners, seat);

  function now() {
    if (step === turns.length) return atDeal ? t("hindsight.deal", { fate: ending(atDeal) }) : "";
    if (!before || !after) return t("hindsight.unknown");
    const key = String(before) === String(after) ? "hindsight.same" : "hindsight.changed";
    return t(key, { before: ending(before), after: ending(after) });
  }

  function turning() {
    if (turned === step) return t("hindsight.here");
    if (turned !== null)
      return t("hindsight.turned", { ...about(cast, turns[turned].seat), move: turned + 1 });
    return atDeal ? t("hindsight.never") : t("hindsight.since", { move: winners.findIndex(Boolean) + 1 });
  }

  return html`
    <section class="card hindsight">
      <h2><${Icon} name="eye" />${t("hindsight")}</h2>
      <small>${t("hindsight.note")}</small>
      <p>${now()} ${turning()}</p>
      <div class="fates" aria-hidden="true">
        ${course.map(({ fate, length }) => html`<span class="fate ${fate}" style=${{ flexGrow: length }} />`)}
        <i style=${{ left: `${(100 * (step + 0.5)) / winners.length}%` }} />
      </div>
      <small class="fates-key" aria-hidden="true">
        ${t("hindsight.strip", about(cast, seat))}
        ${[...new Set(course.map(({ fate }) => fate))].map((fate) => html`<span><i class="fate ${fate}" />${t(`hindsight.fate.${fate}`)}</span>`)}
      </small>
      ${
        turned !== null &&
        turned !== step &&
        html`<button type="button" class="button" onClick=${() => onStep(turned)}>${t("hindsight.go", { move: turned + 1 })}</button>`
      }
    </section>`;
}
