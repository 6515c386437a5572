// A match in brief. Its hands are reviewed one after another, and the page fills in as they come.
import { Awaited, delayText, knownReview, useAnswer } from "../coach/asking.js";
import { amount, isFlagged, sideText } from "../coach/words.js";
import { sidesOf } from "../game/rules.js";
import { html, useEffect, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { aboutAll, callOf } from "../scene/view.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { Fitted } from "../ui/fitted.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Note } from "../ui/notices.js";
import { RecordTitle } from "../ui/record-title.js";
import { Costly } from "./costly.js";
import { HandList } from "./hands.js";
import { lineUps } from "./line-ups.js";
import { LuckAndPlay, outcomeText } from "./luck-and-play.js";
import { reviewOf } from "./source.js";

/** @typedef {import("../wire/types.js").GradedTurn & { hand: number }} Turn */

/** A longer match waits to be asked, since it keeps the coach from others for a while. */
const REVIEWED_UNASKED = 12;

/** How each summary was left, for a reader who comes back from one of its hands.
 * @type {WeakMap<import("./source.js").Source, { running: boolean, chosen: number, top: number }>} */
const left = new WeakMap();

/** The graded turns of those seats, as far as the hands are reviewed. @param {import("./line-ups.js").LineUp} lineUp */
const turnsOf = ({ seats, hands }) =>
  hands.flatMap(({ number, position, by_bot }) =>
    (knownReview(position)?.turns ?? [])
      .filter(({ seat }) => seats.includes(seat))
      .map((turn) => ({ ...turn, hand: number, byBot: by_bot.includes(turn.step) })),
  );

/** @param {{ source: import("./source.js").Source }} props */
const Players = ({ source: { match, castOf } }) => html`
  <section class="card">
    <h2>${t("summary.players")}</h2>
    <table class="figures player-table">
      <thead>
        <tr>${["player", "choices", "sound", "slips"].map((name) => html`<th scope="col">${t(`summary.${name}`)}</th>`)}</tr>
      </thead>
      <tbody>
        ${lineUps(
          match.hands,
          match.players.map((_, seat) => [seat]),
        ).map((player) => {
          const choices = turnsOf(player).filter(({ grade, byBot }) => grade && !byBot);
          const sound = choices.filter(({ grade }) => grade === "best" || grade === "close");
          return html`
            <tr>
              <th scope="row"><${Fitted} text=${callOf(castOf(player.hands[0]), player.seats[0])} bold /></th>
              <td>${choices.length}</td>
              <td>${choices.length ? amount("chance", (100 * sound.length) / choices.length) : "–"}</td>
              <td>${choices.filter(isFlagged).length}</td>
            </tr>`;
        })}
      </tbody>
    </table>
  </section>`;

/**
 * @param {{ done: number, count: number, running: boolean, asked: import("../coach/asking.js").Asked<unknown>,
 *   onRun: (running: boolean) => void }} props
 */
function Progress({ done, count, running, asked, onRun }) {
  const fresh = !running && !done;
  return html`
    <section class="card progress">
      <div>
        <label for="progress">${t("summary.progress", { done, n: count })}</label>
        <progress id="progress" value=${done} max=${count} />
      </div>
      <button type="button" class=${running ? "button" : "button primary"} onClick=${() => onRun(!running)}>
        ${t(running ? "summary.stop" : fresh ? "summary.start" : "summary.resume", { n: count })}
      </button>
      ${fresh && html`<small>${t("summary.start.note")}</small>`}
      ${asked.delay && html`<small role="status">${delayText(asked.delay)}</small>`}
      ${asked.error && html`<${Awaited} asked=${asked} />`}
    </section>`;
}

/** @typedef {{ source: import("./source.js").Source, side: import("./line-ups.js").LineUp }} SideProps */

/** The score is with those who played the last hand. @param {SideProps} props */
function SideLabel({ source: { match, castOf }, side: { seats, hands } }) {
  const stayed = hands.at(-1) === match.hands.at(-1);
  return html`
    <span>${aboutAll(castOf(hands[0]), seats).name}</span>
    ${stayed && match.score && html`<b>${match.score[seats[0]]}</b>`}
    ${hands.length < match.hands.length && html`<small>${t("record.hands", { n: hands.length })}</small>`}`;
}

/** What one side made of the hands that it played. @param {SideProps} props */
function Accounts({ source: { match, castOf, handHref }, side }) {
  const { seats, hands } = side;
  const reviews = hands.flatMap(({ position }) => knownReview(position) ?? []);
  if (!reviews.length) return null;
  const cast = castOf(hands[0]);
  const own = { reviews, seat: seats[0], cast };
  const missed = match.hands.length - hands.length;
  const theirs = { ...match, hands, count: match.count - missed };
  const turns = turnsOf(side);
  const chosen = turns.filter(({ byBot }) => !byBot);
  return html`
    <section class="card">
      <h2>${t("account.title")}</h2>
      ${
        match.score || match.hands.filter(({ position }) => position).length === 1
          ? html`
            <small>${sideText("account.for", cast, seats)}</small>
            <p class="headline">${outcomeText({ ...own, match: theirs })}</p>
            ${missed > 0 && html`<small>${t("account.missed", { n: missed })}</small>`}
            <${LuckAndPlay} ...${own} byBot=${turns.length - chosen.length} />`
          : html`<p class="muted">${t("account.sealed")}</p>`
      }
    </section>
    <section class="card">
      <h2>${t("costly.title")}</h2>
      <${Costly} cast=${cast} measure=${reviews[0].measure} turns=${chosen}
        hrefOf=${(/** @type {Turn} */ { hand, step, seat }) => handHref(hand, { move: step + 1, seat })} />
    </section>`;
}

/** @param {{ source: import("./source.js").Source }} props */
export function Summary({ source }) {
  const { match } = source;
  const playable = match.hands.filter(({ position }) => position);
  const before = left.get(source);
  const [running, setRunning] = useState(before?.running ?? playable.length <= REVIEWED_UNASKED);
  const sides = lineUps(match.hands, sidesOf(match.game, match.players.length));
  const readers = sides.findIndex(({ seats, hands }) => seats.some((seat) => seat === hands[0].yours));
  const [chosen, choose] = useState(before?.chosen ?? Math.max(0, readers));
  const leave = () => left.set(source, { running, chosen, top: scrollY });
  useEffect(() => before && scrollTo(0, before.top), []);

  const next = playable.find(({ position }) => !knownReview(position));
  const asked = useAnswer(running && next ? String(next.number) : null, () =>
    reviewOf(match, /** @type {import("../coach/types.js").ListedHand} */ (next)),
  );
  const done = playable.filter(({ position }) => knownReview(position)).length;
  const unplayed = match.hands.length - playable.length;
  const leftOut = [
    !playable.length && t(match.count ? "summary.no-moves" : "summary.empty"),
    playable.length && unplayed && t("summary.some-results", { n: unplayed }),
    match.unfinished && match.count && t("summary.unfinished", { n: match.count + 1 }),
  ].filter(Boolean);
  const house = match.rules.map((name) => houseRuleName(name, match.game));

  return html`
    <${TopBar} title=${t("review.title")} back=${source.back} />
    <main class="page summary" onClick=${leave}>
      <header>
        <${RecordTitle} title=${match.title} />
        <p class="muted">${[t(`game.${match.game}`), ...house, t("record.hands", { n: match.count })].join(" · ")}</p>
      </header>
      ${
        sides.length > 0 &&
        html`<${Choice} label=${t(match.score ? "summary.side.score" : "summary.side")} value=${chosen} onChange=${choose}
          options=${sides.map((side, value) => ({ value, label: html`<${SideLabel} source=${source} side=${side} />` }))} />`
      }
      ${match.hands.length < match.count && html`<${Note} icon="lock">${t("review.sealed")}<//>`}
      ${leftOut.length > 0 && html`<${Note} icon="book">${leftOut.join(" ")}<//>`}
      ${next && html`<${Progress} done=${done} count=${playable.length} running=${running} asked=${asked} onRun=${setRunning} />`}
      ${done > 0 && html`<${Accounts} source=${source} side=${sides[chosen]} /><${Players} source=${source} />`}
      ${sides.length > 0 && html`<${HandList} source=${source} side=${sides[chosen].seats} />`}
    </main>`;
}
