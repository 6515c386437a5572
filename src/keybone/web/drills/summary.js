// The end of a round: the score, each question, and what to do next.
import { html, useEffect, useRef } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { isPassed, LEVELS, QUESTIONS, TO_MOVE_UP } from "./levels.js";
import { Mark } from "./proof.js";
import { isRight } from "./round.js";
import { castOf, questionText } from "./words.js";

/** @param {{ round: import("./types.js").Round }} props */
export function Summary({ round: { level, asked, position } }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  const cast = castOf({ game: position.game, seats: position.racks.length });
  const right = asked.filter(isRight).length;
  const passed = isPassed({ asked: asked.length, right });
  const next = LEVELS.find((each) => each > level);
  const advice = passed ? (next ? "up" : "top") : "again";
  /** @param {number} to @param {string} label @param {boolean} primary */
  const start = (to, label, primary) => html`
    <button type="button" class="button big ${primary ? "primary" : ""}" onClick=${() => navigate(`/drills/${to}`, { replace: true })}>${label}</button>`;
  return html`
    <${TopBar} title=${t("drill.title")} back="/drills" />
    <main class="page">
      <section class="card drill-score">
        <small>${t("drill.level", { level })} · ${t(`drill.level.${level}`)}</small>
        <h2 ref=${heading} tabindex="-1">${t("drill.score", { n: right, of: QUESTIONS })}</h2>
        <p>${t(`drill.advice.${advice}`, { n: TO_MOVE_UP })}</p>
        <div class="row fill">
          ${passed && next && start(next, t("drill.start", { level: next }), true)}
          ${start(level, t("drill.again"), advice !== "up")}
        </div>
      </section>
      <ol class="divided drill-recap">
        ${asked.map(
          (each) => html`
            <li><${Mark} right=${isRight(each)} /><span class="unseen">${t(isRight(each) ? "drill.right" : "drill.wrong")}</span>${questionText(cast, each)}</li>`,
        )}
      </ol>
      ${HAS_SERVER && html`<a class="button" href=${onSite("/me/practice")}>${t("drill.your-page")}</a>`}
    </main>`;
}
