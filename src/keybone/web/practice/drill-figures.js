// How the drills have gone, by level and by kind of question.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";

/** @typedef {import("./types.js").Score} Score */

export const assets = { texts: ["drills", "practice"], styles: ["practice/figures.css"] };

const KINDS = ["lacks", "count", "hard", "holds"];

/** @param {{ name: string, note: string, score: Score }} props */
function Share({ name, note, score: { asked, right } }) {
  // Rounded down, so that 100% means every one.
  const share = `${Math.floor((100 * right) / asked)}%`;
  return html`
    <li>
      <span>${name} </span><b>${t("practice.right", { share })} </b>
      <div class="practice-bar" aria-hidden="true"><i style=${{ width: share }} /></div>
      <small>${note}</small>
    </li>`;
}

/** Nothing until a round has been played. @param {{ practice: import("./summary.js").Practice }} props */
export function DrillFigures({ practice: { drillsByLevel, drillsByKind } }) {
  const levels = Object.entries(drillsByLevel).map(([level, { rounds, best, ...score }]) => ({
    name: `${level}. ${t(`drill.level.${level}`)}`,
    note: t("practice.rounds", { n: rounds, best: best.right, of: best.asked }),
    score,
  }));
  const kinds = KINDS.filter((kind) => kind in drillsByKind).map((kind) => ({
    name: t(`practice.kind.${kind}`),
    note: t("practice.answers", { right: drillsByKind[kind].right, n: drillsByKind[kind].asked }),
    score: drillsByKind[kind],
  }));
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
