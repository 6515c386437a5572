// The layout for one person's hand: "where do I sit, and with whom?"
import { useDraft } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { RoundClock } from "../tournament/clock.js";
import { currentRound } from "../tournament/progress.js";
import { peopleOf } from "../tournament/results.js";
import { ShareStandings } from "../tournament/sharing.js";
import { Standings } from "../tournament/standings.js";
import { byesText, roundName, standingsTitle, titleOf } from "../tournament/words.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { IconButton } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Finder } from "./finder.js";
import { Match } from "./match.js";
import { MyCard, MyResults } from "./mine.js";
import { entrantsByName, roundInPlay, stageText } from "./words.js";

/** @typedef {import("../tournament/live.js").View} View */

/** @param {{ view: View, mine?: number }} props */
function Rounds({ view, mine }) {
  const latest = currentRound(view);
  const [back, setBack] = useState(0);
  const number = latest - back;
  const round = view.rounds[number - 1];
  return html`
    <section class="hall-round">
      <header>
        <${IconButton} icon="back" label=${t("hall.earlier")} disabled=${number === 1} onClick=${() => setBack(back + 1)} />
        <h2 aria-live="polite">${roundName(view, number)}</h2>
        <${IconButton} icon="next" label=${t("hall.later")} disabled=${!back} onClick=${() => setBack(back - 1)} />
      </header>
      ${round.tables.map((_, index) => html`<${Match} view=${view} round=${number} number=${index + 1} mine=${mine} />`)}
      ${round.byes.length > 0 && html`<p>${byesText(view, round)}</p>`}
    </section>`;
}

/** @param {{ view: View, mine?: number }} props */
function Everyone({ view, mine }) {
  const [chosen, choose] = useDraft("hall.list", "");
  const list = chosen || (roundInPlay(view) ? "tables" : "standings");
  const options = [
    { value: "tables", label: t("hall.tables") },
    { value: "standings", label: t("standings") },
  ];
  return html`
    <${Choice} label=${t("hall.everyone")} value=${list} options=${options} onChange=${choose} />
    ${
      list === "tables"
        ? html`<${Rounds} key=${currentRound(view)} view=${view} mine=${mine} />`
        : html`
          <h2>${standingsTitle(view)}</h2>
          <${ShareStandings} view=${view} />
          <div><${Standings} view=${view} mine=${mine} /></div>`
    }`;
}

/** @param {{ view: View }} props */
const Entrants = ({ view }) => html`
  <section class="card">
    <h2>${t("hall.entrants")}</h2>
    <ul class="divided">${entrantsByName(view).map(({ name }) => html`<li>${name}</li>`)}</ul>
  </section>`;

/** @param {{ view: View, stale?: boolean, onSwitch: () => void }} props */
export function Phone({ view, stale, onSwitch }) {
  const key = `hall.me.${view.watch}`;
  // By number, so that it outlasts a correction of the name.
  const [who, setWho] = useState(() =>
    recall(key, /** @type {{ entrant: number, index: number } | null} */ (null)),
  );
  /** @param {typeof who} person */
  function choose(person) {
    remember(key, person && { entrant: person.entrant, index: person.index });
    setWho(person);
  }
  const me = who && view.entrants[who.entrant] ? peopleOf(view, [who.entrant])[who.index] : undefined;
  const round = roundInPlay(view);
  return html`
    <div class="hall-bar">
      <${TopBar} title=${titleOf(view)} back="/">
        <${IconButton} icon="screen" label=${t("hall.as-tv")} onClick=${onSwitch} />
      <//>
    </div>
    <main class="page hall-phone">
      ${stale && html`<${Note} icon="offline">${t("hall.stale")}<//>`}
      <div class="hall-stage">
        <b>${stageText(view)}</b>
        ${round && html`<${RoundClock} view=${view} clock=${round.clock} />`}
      </div>
      ${
        me
          ? html`<${MyCard} view=${view} me=${me} onForget=${() => choose(null)} /><${MyResults} view=${view} entrant=${me.entrant} />`
          : html`<${Finder} view=${view} onFound=${choose} />`
      }
      <${currentRound(view) ? Everyone : Entrants} view=${view} mine=${me?.entrant} />
    </main>`;
}
