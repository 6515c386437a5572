// What the coach makes of one move, from what its player could see.
import { Options } from "../coach/options.js";
import { amount, moveName, reasonText, stakeText } from "../coach/words.js";
import { isTile } from "../game/tiles.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { about } from "../scene/view.js";
import { Icon } from "../ui/icon.js";

/** @typedef {import("../scene/view.js").Cast} Cast */
/** @typedef {import("../coach/types.js").Measure} Measure */
/** @typedef {import("../wire/types.js").GradedTurn} Turn */

/** @param {Turn} turn */
export const legalAt = ({ options }) => options.map(({ move }) => move);

/** "Ann played 6-5". @param {Cast} cast @param {number} seat @param {string} move @param {string[]} legal */
export function playedText(cast, seat, move, legal, byBot = false) {
  const who = byBot ? { name: t("verdict.bot") } : about(cast, seat);
  const played = t(isTile(move) ? "verdict.lay" : `verdict.${move}`, { ...who, move: moveName(move, legal) });
  return byBot ? t("verdict.for", { ...about(cast, seat), played }) : played;
}

/** The grade in a sentence: "6-4 was better: 54% against 41%." @param {Cast} cast @param {Measure} measure @param {Turn} turn */
export function verdictText(cast, measure, turn) {
  const { grade, options, seat, stake, value } = turn;
  if (!grade) return t("verdict.forced");
  if (!stake && options.every((option) => option.value === value)) return t("verdict.level");
  const sound = grade === "best" || grade === "close";
  const key = stake ? `match.${sound ? grade : "better"}` : sound ? grade : `better.${measure}`;
  const text = t(`verdict.${key}`, {
    ...about(cast, seat),
    better: moveName(options[0].move, legalAt(turn)),
    best: amount(measure, options[0].value),
    made: amount(measure, value),
    n: Math.round(Math.abs(options[0].value)),
  });
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {{ cast: Cast, measure: Measure, turn: Turn }} props */
export function Verdict({ cast, measure, turn }) {
  const { grade, reason, seat, stake, value } = turn;
  if (!grade) {
    const prospect = t(`verdict.prospect.${measure}`, {
      ...about(cast, seat),
      value: amount(measure, value),
    });
    return html`<p class="muted">${verdictText(cast, measure, turn)} ${prospect}</p>`;
  }
  return html`
    <p>${verdictText(cast, measure, turn)}</p>
    ${stake && html`<p class="reason"><${Icon} name="bulb" />${stakeText(cast, stake, legalAt(turn))}</p>`}
    ${reason && html`<p class="reason"><${Icon} name="bulb" />${reasonText(cast, reason, legalAt(turn))}</p>`}
    <${Options} measure=${measure} options=${turn.options} played=${turn.move} forMatch=${Boolean(stake)} />`;
}
