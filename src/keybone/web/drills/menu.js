// /drills: the levels, the game and the pace.
import { gamesByIsland } from "../lib/games.js";
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { currentLanguage, t } from "../lib/text.js";
import { DrillFigures } from "../practice/drill-figures.js";
import { usePractice } from "../practice/progress.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { PaceChoice, paceName, useChoices } from "./choices.js";
import { tablesOf } from "./deals.js";
import { isPassed, LEVELS, QUESTIONS, suggestedLevel } from "./levels.js";

/** @param {{ level: number, best?: import("../practice/types.js").Score, suggested: boolean }} props */
const LevelLink = ({ level, best, suggested }) => html`
  <a class="button drill-level ${suggested ? "primary" : ""}" href=${onSite(`/drills/${level}`)}>
    <b><span class="unseen">${t("drill.level", { level })}</span><span aria-hidden="true">${level}</span></b>
    <span>${t(`drill.level.${level}`)}<small>${t(`drill.level.${level}.line`)}</small></span>
    <span class="drill-best">
      ${suggested && html`<span class="unseen">${t("drill.suggested")}</span>`}
      <${Icon} name=${best && isPassed(best) ? "check" : "next"} />
      ${best && html`<small>${t("drill.best", { n: best.right, of: best.asked })}</small>`}
    </span>
  </a>`;

/** @param {Pick<ReturnType<typeof useChoices>, "rules" | "change">} props */
function TableChoice({ rules: { game, seats, house }, change }) {
  const games = gamesByIsland(currentLanguage()).flat();
  const tables = tablesOf(game);
  return html`
    <div class="drill-games">
      <${Choice} label=${t("drill.game")} value=${game} onChange=${(/** @type {string} */ game) => change({ game })}
        options=${games.map((value) => ({ value, label: t(`game.${value}`) }))} />
    </div>
    ${
      tables.length > 1 &&
      html`<${Choice} label=${t("setup.seats")} value=${seats} onChange=${(/** @type {number} */ seats) => change({ seats })}
        hint=${t(`setup.seats.${house[0] ?? seats}`, { game })} options=${tables.map(({ seats }) => ({ value: seats, label: seats }))} />`
    }`;
}

export function Menu() {
  const practice = usePractice();
  const { drillsByLevel } = practice;
  const { rules, pace, change } = useChoices();
  return html`
    <${TopBar} title=${t("drill.title")} back="/" />
    <main class="page">
      <p class="muted">${t("drill.intro", { n: QUESTIONS })}</p>
      <details class="card fold">
        <summary><span>${t("drill.table")}<small>${t(`game.${rules.game}`)} · ${paceName(pace)}</small></span></summary>
        <div class="stack">
          <${TableChoice} rules=${rules} change=${change} />
          <div class="drill-paces"><${PaceChoice} pace=${pace} change=${change} /></div>
        </div>
      </details>
      <nav class="drill-levels" aria-label=${t("drill.levels")}>
        ${LEVELS.map(
          (level) =>
            html`<${LevelLink} level=${level} best=${drillsByLevel[level]?.best} suggested=${level === suggestedLevel(drillsByLevel)} />`,
        )}
      </nav>
      ${
        Object.keys(drillsByLevel).length > 0 &&
        html`<section class="card stack"><h2>${t("practice.title")}</h2><${DrillFigures} practice=${practice} /></section>`
      }
    </main>`;
}
