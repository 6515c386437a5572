// How well the player chooses, game by game.
import { seatCounts } from "../game/rules.js";
import { useDraft } from "../lib/hooks.js";
import { html, useEffect, useState } from "../lib/html.js";
import { hasText, t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Empty, useLatest, Waiting } from "./asking.js";
import { Chart } from "./chart.js";
import { figureText, hasFigure, marginText, standingTexts, trendText, weekText } from "./standing.js";

/** @typedef {import("./standing.js").GameProgress} GameProgress */

const ASK_AGAIN = 4000;

/** @param {GameProgress} progress */
const keyOf = ({ game, seats, boneyard }) => `${game} ${seats} ${boneyard}`;

/** @param {GameProgress} progress */
function titleOf({ game, seats, boneyard }) {
  const name = t(`game.${game}`);
  if (seatCounts(game).length === 1) return name;
  return t(boneyard ? "me.game.boneyard" : "me.game.seats", { name, n: seats });
}

/** @param {{ progress: GameProgress }} props */
function Figures({ progress }) {
  /** @param {{ loss: number | null }} row */
  const cost = (row) =>
    hasFigure(row)
      ? `${figureText(row.loss, progress)} ± ${marginText(row.margin, progress)}`
      : t("me.figures.few");
  /** @param {string[]} keys */
  const heading = (keys) =>
    html`<thead><tr>${keys.map((key) => html`<th scope="col">${t(`me.figures.${key}`)}</th>`)}</tr></thead>`;
  const hints = progress.hinted > 0;
  return html`
    <details class="card fold me-figures">
      <summary>${t("me.figures")}</summary>
      <table class="figures">
        ${heading(["week", "hands", ...(hints ? ["hinted"] : []), "cost"])}
        <tbody>
          ${[...progress.weeks].reverse().map(
            (row) => html`
              <tr><th scope="row">${weekText(row.week)}</th><td>${row.hands}</td>${hints && html`<td>${row.hinted}</td>`}<td>${cost(row)}</td></tr>`,
          )}
        </tbody>
      </table>
      ${
        progress.levels.length > 0 &&
        html`
          <table class="figures">
            ${heading(["bot", "cost"])}
            <tbody>${progress.levels.map((row) => html`<tr><th scope="row">${t(`level.${row.level}`)}</th><td>${cost(row)}</td></tr>`)}</tbody>
          </table>`
      }
    </details>`;
}

/** @param {{ progress: GameProgress }} props */
function Mistakes({ progress: { mistakes } }) {
  const known = mistakes.filter(({ reason }) => hasText(`me.mistake.${reason}`));
  if (!known.length) return null;
  return html`
    <section class="me-section">
      <h2>${t("me.mistakes")}</h2>
      <ul class="card divided me-mistakes">
        ${known.map(({ reason, count }) => html`<li><b>${count} <small>${t("me.mistakes.times")} </small></b>${t(`me.mistake.${reason}`)}</li>`)}
      </ul>
      <small>${t("me.mistakes.note")}</small>
    </section>`;
}

/** @param {{ progress: GameProgress, fewest: number }} props */
function Game({ progress, fewest }) {
  const { game, overall, weeks, hinted } = progress;
  const hints = hinted > 0 && html`<${Note} icon="bulb">${t("me.progress.hinted", { n: hinted })}<//>`;
  if (!hasFigure(overall)) {
    return html`
      <${Empty} icon="chart" title=${t("me.progress.few")} text=${t("me.progress.few.text", { n: overall.hands, fewest, name: titleOf(progress) })} />
      ${hints}<${Mistakes} progress=${progress} />`;
  }
  const thin = weeks.filter((week) => !hasFigure(week)).length;
  const said = [...standingTexts(progress), trendText(progress)].filter(Boolean);
  return html`
    <section class="card stack me-progress">
      <div class="me-cost">
        <b>${figureText(overall.loss, progress)} </b>
        <h2>${t("me.progress.cost", { game })} </h2>
        <small>${t("me.progress.basis", { margin: marginText(overall.margin, progress), hands: overall.hands, name: titleOf(progress) })}</small>
      </div>
      <${Chart} progress=${progress} />
      ${said.length > 0 && html`<ul class="me-said">${said.map((text) => html`<li>${text}</li>`)}</ul>`}
      ${thin > 0 && html`<small>${t(thin < weeks.length ? "me.chart.thin" : "me.chart.no-weeks", { n: thin, fewest })}</small>`}
    </section>
    ${hints}<${Mistakes} progress=${progress} />
    <details class="card fold">
      <summary>${t("me.progress.how")}</summary>
      <div class="stack"><p>${t("me.progress.how.text", { game })}</p><p>${t("me.progress.how.luck")}</p></div>
    </details>
    <${Figures} progress=${progress} />`;
}

export function Progress() {
  const [round, setRound] = useState(0);
  const { reply, ...state } = useLatest("/api/me/progress", round);
  const [picked, pick] = useDraft("me.game", "");
  useEffect(() => {
    const timer = reply?.grading ? setTimeout(() => setRound(round + 1), ASK_AGAIN) : 0;
    return () => clearTimeout(timer);
  }, [reply]);
  if (!reply) return html`<${Waiting} ...${state} />`;
  /** @type {GameProgress[]} */
  const games = reply.games;
  const shown = games.find((each) => keyOf(each) === picked) ?? games[0];
  const picker = () => html`
    <div class="me-picker"><select class="input" aria-label=${t("me.game")} value=${keyOf(shown)}
      onChange=${(/** @type {import("../ui/controls.js").InputEvent} */ event) => pick(event.currentTarget.value)}>
      ${games.map((each) => html`<option key=${keyOf(each)} value=${keyOf(each)}>${titleOf(each)}</option>`)}
    </select><${Icon} name="down" /></div>`;
  return html`
    ${state.lost ? html`<${Waiting} lost />` : reply.grading && html`<${Note} icon="clock">${t("me.progress.grading")}<//>`}
    ${games.length > 1 && picker()}
    ${
      shown
        ? html`<${Game} progress=${shown} fewest=${reply.fewest} />`
        : !reply.grading &&
          html`<${Empty} icon="chart" title=${t("me.progress.none")} text=${t("me.progress.none.text", { fewest: reply.fewest })} />`
    }`;
}
