// The lists: matches in play, tournaments, score sheets, and past matches a page at a time.
import { listedText } from "../desk/listing.js";
import { Unfinished } from "../home/unfinished.js";
import { html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { ago, listOf, t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Empty, useLatest, Waiting } from "./asking.js";
import { companyText, dayText, idOf, outcomeOf, scoreText } from "./words.js";

/** @typedef {import("./words.js").Past} Past */
/** @typedef {import("../wire/types.js").Me} Me */

const SHEETS_AT_FIRST = 2;
const TOURNAMENTS_SHOWN = 3;
/** @type {Record<ReturnType<typeof outcomeOf>, import("../ui/icon.js").IconName>} */
const ICONS = {
  gave: "cup",
  won: "cup",
  took: "close",
  lost: "close",
  round: "glass",
  spared: "minus",
  level: "minus",
};

/** @param {{ past: Past }} props */
function PastRow({ past }) {
  const { game } = past;
  const outcome = outcomeOf(past);
  const tag = past.sheet ? t("me.past.real") : past.on_device && t("me.past.on-device");
  return html`
    <li>
      <a class="me-row" href=${onSite(`/me/match/${idOf(past)}/${past.match}`)}>
        <span class="me-mark" data-outcome=${outcome}><${Icon} name=${ICONS[outcome]} /></span>
        <b>${t(`me.past.${outcome}`, { game })} </b>
        <span class="me-score">${scoreText(past)} </span>
        <small>${tag && html`<span class="me-tag">${tag}</span> `}${`${t(`game.${game}`)} · ${companyText(past)}`}</small>
      </a>
    </li>`;
}

/** @param {{ before?: string }} props the cursor of a page after the first */
export function PastMatches({ before }) {
  const { reply, ...state } = useLatest(`/api/me/matches${before ? `?before=${before}` : ""}`);
  if (!reply) return html`<${Waiting} ...${state} />`;
  /** @type {Map<string, Past[]>} */
  const days = new Map();
  for (const past of reply.matches) {
    const day = dayText(past.ended);
    days.set(day, [...(days.get(day) ?? []), past]);
  }
  if (!days.size) {
    return html`
      <${Empty} icon="list" title=${t(before ? "me.past.no-earlier" : "me.past.none")} text=${t("me.past.none.text")}>
        <a class="button primary" href=${onSite("/")}>${t("me.play")}</a>
      <//>`;
  }
  return html`
    <section class="me-section">
      <h2 class=${before && "unseen"}>${t("me.past")}</h2>
      ${[...days].map(
        ([day, matches]) => html`
          <h3 class="me-day">${day}</h3>
          <ul class="card divided me-rows">${matches.map((past) => html`<${PastRow} past=${past} />`)}</ul>`,
      )}
    </section>
    ${reply.next && html`<a class="button" href=${onSite(`/me/earlier/${encodeURIComponent(reply.next)}`)}>${t("me.past.earlier")}</a>`}`;
}

/** @param {{ sheets: Me["sheets"] }} props */
function Sheets({ sheets }) {
  const [all, showAll] = useState(false);
  if (!sheets.length) return null;
  return html`
    <section class="me-section">
      <h2>${t("me.sheets")}</h2>
      <ul class="card divided me-rows">
        ${sheets.slice(0, all ? undefined : SHEETS_AT_FIRST).map(
          ({ sheet, game, players, at }) => html`
            <li key=${sheet}>
              <a class="me-row" href=${onSite(`/score/s/${sheet}`)}>
                <span class="me-mark"><${Icon} name="tally" /></span>
                <b>${t(`game.${game}`)} </b>
                <span class="muted">${ago(at * 1000)} </span>
                <small>${listOf(players)}</small>
              </a>
            </li>`,
        )}
      </ul>
      ${!all && sheets.length > SHEETS_AT_FIRST && html`<button type="button" class="button quiet" onClick=${() => showAll(true)}>${t("me.sheets.all", { n: sheets.length })}</button>`}
    </section>`;
}

/** @param {{ all: Me["tournaments"] }} props */
const Tournaments = ({ all }) =>
  all.length > 0 &&
  html`
    <section class="me-section">
      <h2>${t("me.tournaments")}</h2>
      <ul class="card divided me-rows">
        ${all.slice(0, TOURNAMENTS_SHOWN).map(
          (listed) => html`
            <li key=${listed.tournament}>
              <a class="me-row" href=${onSite(`/tournament/${listed.tournament}`)}>
                <span class="me-mark"><${Icon} name="cup" /></span>
                <b>${listed.name} </b>
                <small>${listedText(listed)}</small>
              </a>
            </li>`,
        )}
      </ul>
      ${all.length > TOURNAMENTS_SHOWN && html`<a class="button quiet" href=${onSite("/tournament")}>${t("me.tournaments.all", { n: all.length })}</a>`}
    </section>`;

/** @param {{ me: Me }} props */
export const Matches = ({ me }) =>
  html`<${Unfinished} all /><${Tournaments} all=${me.tournaments} /><${Sheets} sheets=${me.sheets} /><${PastMatches} />`;
