// A first hand of Partner with a guide at your elbow: the pose, the pass, the block and the score.
import { Awaited } from "../coach/asking.js";
import { linkTo } from "../coach/fragment.js";
import { usePractice } from "../coach/practice.js";
import { useStart } from "../home/start.js";
import { useDraft } from "../lib/hooks.js";
import { classes, html, useEffect, useRef } from "../lib/html.js";
import { useTitle } from "../lib/router.js";
import { setupFor } from "../lib/setups.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Scene, sceneAssets } from "../scene/scene.js";
import { nameOf } from "../scene/view.js";
import { SettingsButton, TopBar } from "../ui/bar.js";
import { IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { NotFound } from "../ui/problem.js";
import { CHAPTERS, DEAL, HELD, LESSONS, lessonFor } from "./lessons.js";

export const assets = {
  texts: [...sceneAssets.texts, "coach", "lesson"],
  styles: [...sceneAssets.styles, "coach/coach.css", "learn/guide.css"],
};

const PARTNER = 2;
const CAST = {
  game: DEAL.game,
  seat: 0,
  seats: [{ name: null }, ...["Ben", "Cal", "Dee"].map((name) => ({ name, kind: "bot", bot: "beginner" }))],
};

/** @param {{ view: import("../scene/view.js").View, lesson: string }} props */
function Lesson({ view, lesson }) {
  const chapter = LESSONS[lesson];
  const ends = view.ends ?? [];
  const text = t(`lesson.${lesson}`, {
    partner: nameOf(view, PARTNER),
    name: nameOf(view, view.moves.at(-1)?.[0] ?? 0),
    left: ends[0],
    right: ends[1],
    count: view.result?.pips[PARTNER],
  });
  useEffect(() => announce(text), [lesson]);
  return html`
    <section class="lesson" data-lesson=${lesson} aria-label=${t("lesson.title")}>
      <ol>
        ${CHAPTERS.map(
          (name, index) => html`
            <li class=${classes(index < chapter && "learnt")} aria-current=${index === chapter ? "step" : undefined}>${t(`chapter.${name}`)}</li>`,
        )}
      </ol>
      <p key=${lesson}>${text}</p>
    </section>`;
}

/** It takes the focus, since nothing else can be done meanwhile. @param {{ label: string, onClick: () => void }} props */
function GoOn({ label, onClick }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return html`<button type="button" ref=${ref} class="button primary go-on" onClick=${onClick}>${label}</button>`;
}

function GuidedHand() {
  const [read, setRead] = useDraft("read", /** @type {string[]} */ ([]));
  const [moves, setMoves] = useDraft("moves", DEAL.moves);
  const start = useStart();
  const { view, play, asked, position } = usePractice({ ...DEAL, moves }, CAST, "beginner", (shown) =>
    HELD.includes(lessonFor(shown, read)),
  );
  useEffect(() => {
    if (view) setMoves(position.moves);
  }, [view?.moves.length]);
  useTitle(t("lesson.title"));
  if (!view) {
    return html`<${TopBar} title=${t("lesson.title")} back="/" /><main class="page"><${Awaited} asked=${asked} /></main>`;
  }

  const lesson = lessonFor(view, read);
  const held = HELD.includes(lesson);
  const goOn = html`
    <${GoOn} key=${lesson} label=${t(lesson === "welcome" ? "lesson.start" : "lesson.next")} onClick=${() => setRead([...read, lesson])} />`;
  const guide =
    asked.error || asked.delay
      ? html`<div class="banner"><${Awaited} asked=${asked} /></div>`
      : html`<${Lesson} view=${view} lesson=${lesson} />`;
  const firstMatch = () => start(DEAL.game, { ...setupFor(DEAL.game), opponents: "beginner", help: true });
  const cast = { ...CAST, seats: [{ name: t("lesson.learner") }, ...CAST.seats.slice(1)] };
  const onward = html`
    ${HAS_SERVER && html`<a class="button" href=${onSite(linkTo({ position, cast }))}>${t("lesson.review")}</a>`}
    <a class="button" href=${onSite("/puzzles")}>${t("lesson.practise")}</a>
    <button type="button" class="button primary" onClick=${firstMatch}>${t("lesson.play")}</button>`;
  return html`
    <main class="full-screen guided">
      <h1 class="unseen" tabindex="-1">${t("lesson.title")}</h1>
      <${Scene} view=${held ? { ...view, turn: null, legal: [] } : view} onMove=${held ? undefined : play}
        before=${html`<${IconButton} icon="close" label=${t("lesson.leave")} href="/" />`} after=${html`<${SettingsButton} />`}
        banner=${html`<div class="banners">${guide}</div>`}
        prompt=${held ? html`<div class="prompt">${goOn}</div>` : undefined} actions=${held ? goOn : onward} />
    </main>`;
}

/** @param {{ parts: string[] }} props */
export default function LearnPage({ parts }) {
  return parts.length > 1 ? html`<${NotFound} />` : html`<${GuidedHand} />`;
}
