// The puzzles' front page: today's, those that have come back, and all the rest.
import { html, useState } from "../lib/html.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { usePractice } from "../practice/progress.js";
import { TopBar } from "../ui/bar.js";
import { Icon } from "../ui/icon.js";
import { Tile } from "../ui/tile.js";
import { isMissedIn, matching, puzzleOfDay } from "./choosing.js";
import { dayName, pathOfDay, ShareDay, Streak, Week } from "./daily.js";
import { chosenFilters, FilterFields, nextChosen } from "./filters.js";
import { viewsOf } from "./puzzle.js";
import { pathOf } from "./series.js";

/** @typedef {{ puzzles: import("./puzzle.js").Shipped[], practice: import("../practice/summary.js").Practice }} Props */

/** @param {Props} props */
function Today({ puzzles, practice }) {
  const day = practice.today;
  const [{ game, hand }] = viewsOf(puzzleOfDay(puzzles, day)).slice(-1);
  const answered = practice.dailies.has(day);
  return html`
    <section class="card stack puzzle-today">
      <header><h2>${t("daily.title")}</h2><small>${dayName(day)} · ${t(`game.${game}`)}</small></header>
      <div class="todays-tiles">${hand.map((tile) => html`<${Tile} key=${tile} tile=${tile} upright silent />`)}</div>
      <div class="row fill">
        <a class=${answered ? "button" : "button primary big"} href=${onSite(pathOfDay(day))}>${t(answered ? "daily.see" : "puzzle.question")}</a>
        ${answered && html`<${ShareDay} day=${day} practice=${practice} worded />`}
      </div>
      <${Week} practice=${practice} />
      <${Streak} practice=${practice} />
    </section>`;
}

/** @param {Props} props */
function Chosen({ puzzles, practice }) {
  const [filters, setFilters] = useState(() => chosenFilters(puzzles));
  const chosen = matching(puzzles, filters);
  const solved = chosen.filter(({ id }) => practice.solved.has(id)).length;
  const next = pathOf(nextChosen(puzzles, practice));
  const whyNone = !chosen.length
    ? "puzzles.none"
    : solved < chosen.length
      ? "puzzles.only-daily"
      : "puzzles.all";
  return html`
    <section class="card stack">
      <h2>${t("puzzles.more")}</h2>
      <${FilterFields} puzzles=${puzzles} filters=${filters} onChange=${setFilters} />
      <div class="puzzles-solved" role="status">
        ${chosen.length > 0 && html`<p>${t("puzzles.solved", { solved, n: chosen.length })}</p>`}
        ${chosen.length > 0 && html`<div class="gauge" aria-hidden="true"><i style=${{ width: `${(100 * solved) / chosen.length}%` }} /></div>`}
        ${!next && html`<p class="muted">${t(whyNone)}</p>`}
      </div>
      ${next && html`<a class="button primary big" href=${onSite(next)}>${t("puzzles.start")}</a>`}
    </section>`;
}

/** @param {import("../ui/icon.js").IconName} icon @param {string} key @param {string | undefined} path @param {number} [n] */
const way = (icon, key, path, n) =>
  path &&
  html`
    <a class="card puzzle-way" href=${onSite(path)}>
      <${Icon} name=${icon} /><span>${t(key)}<small>${t(`${key}.line`, { n })}</small></span><${Icon} name="next" />
    </a>`;

/** @param {Pick<Props, "puzzles">} props */
export function Overview({ puzzles }) {
  const practice = usePractice();
  const { blunders } = practice;
  const missed = puzzles.filter(isMissedIn(practice));
  return html`
    <div class="puzzles">
      <${TopBar} title=${t("puzzles.title")} back="/" />
      <main class="page">
        <div class="stack">
          <${Today} puzzles=${puzzles} practice=${practice} />
          ${way("person", "puzzles.own", pathOf(blunders[0], "own"), blunders.length)}
          ${way("undo", "puzzles.missed", pathOf(missed[0], "missed"), missed.length)}
        </div>
        <div class="stack">
          <${Chosen} puzzles=${puzzles} practice=${practice} />
          ${way("eye", "puzzles.drills", "/drills")}
          ${HAS_SERVER && !blunders.length && html`<small>${t("puzzles.own.none")}</small>`}
        </div>
      </main>
    </div>`;
}
