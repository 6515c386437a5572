// How the drills have gone, by level and by kind of question.
import { amount } from "../coach/words.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";

/** @typedef {import("./types.js").Score} Score */

export const assets = { texts: ["drills", "practice"], styles: ["practice/figures.css"] };

const KINDS = ["lacks", "count", "hard", "holds"];
/** With fewer questions than this, a percentage would claim more than is known. */
const MANY = 20;

/** "1 of 8", or "63%" once many have been asked. @param {Score} score */
export const shareText = ({ asked, right }) =>
  asked < MANY ? t("drill.out-of", { n: right, of: asked }) : amount("chance", (100 * right) / asked);

/** @param {{ name: string, note: string, score: Score }} props */
function Share({ name, note, score }) {
  return html`
    <li>
      <span>${name} </span><b>${t("practice.right", { share: shareText(score) })} </b>
      <div class="practice-bar" aria-hidden="true"><i style=${{ width: `${(100 * score.right) / score.asked}%` }} /></div>
      ${note && html`<small>${note}</small>`}
    </li>`;
}

/** Nothing until a round has been played. @param {{ practice: import("./summary.js").Practice }} props */
export function DrillFigures({ practice: { drillsByLevel, drillsByKind } }) {
  const levels = Object.entries(drillsByLevel).map(([level, { rounds, best, ...score }]) => ({
    name: `${level}. ${t(`drill.level.${level}`)}`,
    note: t("practice.rounds", { n: rounds, best: best.right, of: best.asked }),
    score,
  }));
  const kinds = KINDS.filter((kind) => kind in drillsByKind).map((kind) => {
    const score = drillsByKind[kind];
    const note = score.asked < MANY ? "" : t("practice.answers", { right: score.right, n: score.asked });
    return { name: t(`practice.kind.${kind}`), note, score };
  });
  /** @param {string} title @param {typeof levels} rows */
  const list = (title, rows) =>
    rows.length > 0 &&
    html`
      <div class="practice-shares">
        <h3>${t(title)}</h3>
        <ul>${rows.map((row) => html`<${Share} ...${row} />`)}</ul>
      </div>`;
  return html`${list("practice.by-level", levels)}${list("practice.by-kind", kinds)}`;
}
