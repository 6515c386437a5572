// One person's tournament: where to sit now, and the results so far.
import { hasPartners } from "../game/rules.js";
import { html } from "../lib/html.js";
import { listOf, t } from "../lib/text.js";
import { currentRound } from "../tournament/progress.js";
import { finishOf, isWalkover, scoreText, seatingOf } from "../tournament/results.js";
import { byesTitle, roundName, sideName } from "../tournament/words.js";
import { seatIn, statusOf } from "./whereabouts.js";

/** @typedef {import("../tournament/live.js").View} View */
/** @typedef {import("../tournament/results.js").Person} Person */
/** @typedef {NonNullable<ReturnType<typeof seatIn>>} Seat */

/** Where the others sit, in the order of play, by how many are at the table. @type {Record<number, string[]>} */
const PLACES = { 2: ["opposite"], 3: ["right", "left"], 4: ["right", "opposite", "left"] };

/** @param {{ view: View, me: Person, seat: Seat }} props */
function Seated({ view, me, seat }) {
  const people = seatingOf(view, seat.table);
  const mine = people.findIndex(({ entrant, index }) => entrant === me.entrant && index === me.index);
  const others = PLACES[people.length].map((place, step) => ({
    place,
    name: people[(mine + step + 1) % people.length].name,
  }));
  const partner = hasPartners(view.game) ? others[1] : undefined;
  const rivals = others.filter((other) => other !== partner).map(({ name }) => name);
  return html`
    <p class="hall-headline large">${t("tournament.table", { number: seat.number })}</p>
    ${partner && html`<p><b>${t("hall.with", { name: partner.name })}</b></p>`}
    <p>${t("hall.against", { names: listOf(rivals) })}</p>
    <dl class="hall-seats">
      ${others.map(({ place, name }) => html`<div><dt>${t(`hall.seat.${place}`)}</dt><dd>${name}</dd></div>`)}
    </dl>`;
}

/** @param {View} view @param {number} entrant */
function placeText(view, entrant) {
  const place = view.standings.find((each) => each.entrant === entrant)?.place;
  const shared = view.standings.filter((each) => each.place === place).length > 1;
  return t(shared ? "hall.placed.shared" : "hall.placed", { place, count: view.standings.length });
}

/** @param {{ view: View, me: Person, onForget: () => void }} props */
export function MyCard({ view, me, onForget }) {
  const status = statusOf(view, me.entrant);
  const number = currentRound(view);
  const params = { next: roundName(view, number + 1), place: placeText(view, me.entrant) };
  return html`
    <section class="hall-card">
      <header>
        <h2>${me.name}</h2>
        <button type="button" class="button quiet" onClick=${onForget}>${t("hall.not-me")}</button>
      </header>
      <div aria-live="polite">
        ${
          status === "seated"
            ? html`<${Seated} view=${view} me=${me} seat=${seatIn(view, number, me.entrant)} />`
            : html`<p class="hall-headline">${t(`hall.me.${status}`, params)}</p><p>${t(`hall.me.${status}.text`, params)}</p>`
        }
      </div>
    </section>`;
}

/** @param {View} view @param {Seat} seat */
function outcomeOf(view, { table, side }) {
  const place = finishOf(view, table, side);
  if (!place) return t("tournament.absent");
  if (isWalkover(table)) return t("hall.walkover");
  if (table.sides.length > 2) return `${t(`hall.place.${place}`)} · ${scoreText(table, side)}`;
  return `${t(place === 1 ? "hall.you-won" : "hall.you-lost")} ${scoreText(table, side)}–${scoreText(table, 1 - side)}`;
}

/** @param {{ view: View, entrant: number }} props */
export function MyResults({ view, entrant }) {
  const lines = view.rounds.slice(0, currentRound(view)).flatMap((played, index) => {
    const round = roundName(view, index + 1);
    if (played.byes.includes(entrant)) return [{ round, outcome: byesTitle(played), rivals: "" }];
    const seat = seatIn(view, index + 1, entrant);
    if (!seat?.table.score) return [];
    const rivals = seat.table.sides.filter((_, side) => side !== seat.side).flat();
    return [
      { round, outcome: outcomeOf(view, seat), rivals: t("hall.against", { names: sideName(view, rivals) }) },
    ];
  });
  if (!lines.length) return null;
  return html`
    <section class="card hall-results">
      <h2>${t("hall.my-results")}</h2>
      ${!view.over && html`<p class="muted">${placeText(view, entrant)}</p>`}
      <ol class="divided">
        ${lines.map(({ round, outcome, rivals }) => html`<li><span>${round}</span><b>${outcome}</b><small>${rivals}</small></li>`)}
      </ol>
    </section>`;
}
