// Puzzles and drills. The figures are this device's own, so they show with no signal too.
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { DrillFigures } from "../practice/drill-figures.js";
import { usePractice } from "../practice/progress.js";
import { PUZZLE_LEVELS } from "../puzzles/choosing.js";
import { MOST_BLUNDERS } from "../wire/constants.js";

/** @typedef {{ practice: import("../practice/summary.js").Practice }} Props */

/** @param {{ title: string, counts: [string, number | string][] }} props */
const Counts = ({ title, counts }) => html`
  <div class="me-counts">
    <h3>${title}</h3>
    <dl>${counts.map(([name, count]) => html`<div><dt>${name}</dt><dd>${count}</dd></div>`)}</dl>
  </div>`;

/** @param {Props} props */
function Puzzles({ practice: { answers, solvedByLevel, streak, blunders, blundersSolved } }) {
  const hasBlunders = blunders.length + blundersSolved > 0;
  const waiting = blunders.length < MOST_BLUNDERS ? blunders.length : `${MOST_BLUNDERS}+`;
  return html`
    <section class="card stack">
      <h2>${t("puzzles.title")}</h2>
      ${
        answers.size > 0
          ? html`
            <${Counts} title=${t("me.puzzles.solved")}
              counts=${PUZZLE_LEVELS.map((level) => [t(`puzzles.level.${level}`), solvedByLevel[level] ?? 0])} />
            <${Counts} title=${t("me.puzzles.streak")}
              counts=${[[t("me.puzzles.streak.now"), streak.current], [t("me.puzzles.streak.best"), streak.best]]} />`
          : html`<p class="muted">${t("me.puzzles.none")}</p>`
      }
      ${
        hasBlunders &&
        html`<${Counts} title=${t("me.blunders")}
          counts=${[[t("me.blunders.waiting"), waiting], [t("me.blunders.solved"), blundersSolved]]} />`
      }
      <a class="button" href=${onSite("/puzzles")}>${t("me.puzzles.go")}</a>
    </section>`;
}

/** @param {Props} props */
const Drills = ({ practice }) => html`
  <section class="card stack">
    <h2>${t("drill.title")}</h2>
    <${DrillFigures} practice=${practice} />
    ${!Object.keys(practice.drillsByLevel).length && html`<p class="muted">${t("me.drills.none")}</p>`}
    <a class="button" href=${onSite("/drills")}>${t("me.drills.go")}</a>
  </section>`;

export function Practice() {
  const practice = usePractice();
  return html`<${Puzzles} practice=${practice} /><${Drills} practice=${practice} />`;
}
