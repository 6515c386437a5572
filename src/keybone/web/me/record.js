// Wins and losses: in each game, and with and against each friend and each level of bot.
import { variantOf } from "../game/rules.js";
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Disc } from "../ui/disc.js";
import { Fitted } from "../ui/fitted.js";
import { Tile } from "../ui/tile.js";
import { MOST_FRIENDS } from "../wire/constants.js";
import { Empty, useLatest, Waiting } from "./asking.js";
import { lovesName } from "./words.js";

/** @typedef {import("../wire/types.js").PlayerRecord} PlayerRecord */

const FRIENDS = 30;

/** @param {{ row: PlayerRecord["games"][number] }} props */
function GameRecord({ row }) {
  const { game } = row;
  const { emblem, shutout } = variantOf(game);
  /** @type {("wins" | "losses" | "loves_given" | "loves_taken")[]} */
  const kinds = shutout ? ["wins", "losses", "loves_given", "loves_taken"] : ["wins", "losses"];
  return html`
    <li class="card me-game">
      <${Tile} tile=${emblem[0]} silent />
      <header><h3>${t(`game.${game}`)}</h3><small>${t("me.record.played", { n: row.played })}</small></header>
      <dl>${kinds.map((kind) => html`<div><dt>${t(`me.record.${kind}`, { game })}</dt><dd>${row[kind]}</dd></div>`)}</dl>
    </li>`;
}

/** @param {{ name: string, disc: { colour?: number | null, bot?: boolean }, row: Pick<PlayerRecord["bots"][number], "together" | "against">, loves: string }} props */
function Rival({ name, disc, row: { together, against }, loves }) {
  const { loves_given: given, loves_taken: taken } = against;
  /** @param {string} kind @param {{ played: number, wins: number, losses: number }} figures */
  const line = (kind, { played, wins, losses }) =>
    played > 0 &&
    html`<tr><th scope="row">${t(`me.rival.${kind}`)}</th><td>${played}</td><td>${wins}</td><td>${losses}</td></tr>`;
  return html`
    <li class="me-rival">
      <h3><${Disc} ...${disc} /><${Fitted} text=${name} bold /></h3>
      <table aria-label=${name}>
        <thead>
          <tr><td />${["played", "wins", "losses"].map((key) => html`<th scope="col">${t(`me.rival.${key}`)}</th>`)}</tr>
        </thead>
        <tbody>
          ${line("together", { ...together, losses: together.played - together.wins })}${line("against", against)}
        </tbody>
      </table>
      ${disc.colour === null && html`<small>${t("me.rival.by-name")}</small>`}
      ${given + taken > 0 && html`<small>${t("me.rival.loves", { loves, given, taken })}</small>`}
    </li>`;
}

export function Record() {
  const [most, setMost] = useState(FRIENDS);
  const { reply, ...state } = useLatest(`/api/me/record?friends=${most}`);
  if (!reply) return html`<${Waiting} ...${state} />`;
  const { games, friends, more_friends: more, bots } = /** @type {PlayerRecord} */ (reply);
  if (!games.length)
    return html`<${Empty} icon="cup" title=${t("me.record.none")} text=${t("me.record.none.text")} />`;
  const loves = lovesName(games);
  /** @param {string} title @param {unknown[]} rows */
  const rivals = (title, rows) =>
    rows.length > 0 &&
    html`<section class="me-section"><h2>${title}</h2><ul class="card divided me-rivals">${rows}</ul></section>`;
  return html`
    <section class="me-section">
      <h2 class="unseen">${t("me.record.games")}</h2>
      <ul class="me-game-list">${games.map((row) => html`<${GameRecord} row=${row} />`)}</ul>
    </section>
    ${rivals(
      t("me.record.friends"),
      friends.map(
        (row) =>
          html`<${Rival} name=${row.name ?? t("me.nameless")} disc=${row} row=${row} loves=${loves} />`,
      ),
    )}
    ${state.lost && html`<${Waiting} lost />`}
    ${more && most < MOST_FRIENDS && html`<button type="button" class="button" onClick=${() => setMost(Math.min(2 * most, MOST_FRIENDS))}>${t("me.record.more")}</button>`}
    ${rivals(
      t("me.record.bots"),
      bots.map(
        (row) =>
          html`<${Rival} name=${t(`level.${row.level}`)} disc=${{ bot: true }} row=${row} loves=${loves} />`,
      ),
    )}
    ${[...friends, ...bots].some(({ against }) => against.wins + against.losses < against.played) && html`<small>${t("me.rival.note")}</small>`}`;
}
