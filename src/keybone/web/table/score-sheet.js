// The hands of each of this table's matches, and the tally of those who sit at it.
import { scoresPenalties, scoresPips, variantOf } from "../game/rules.js";
import { errorText } from "../lib/api.js";
import { classes, html, useEffect, useState } from "../lib/html.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { sidesInOrder } from "../scene/score.js";
import { sideName } from "../scene/story.js";
import { termsOf } from "../scene/sum.js";
import { aboutAll, callOf, castOfHand } from "../scene/view.js";
import { Dialog } from "../ui/dialog.js";
import { fileName, saveFile } from "../ui/download.js";
import { Fitted, headingClass } from "../ui/fitted.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Note, notify } from "../ui/notices.js";
import { reviewPath } from "./review-path.js";

/** @typedef {import("./types.js").AnyTable} Table */
/** @typedef {import("./live.js").TableView} TableView */
/** @typedef {import("../wire/types.js").NumberedResult} Hand */

export const assets = { texts: ["hands"], styles: ["table/score-sheet.css"] };

/** @param {string} corner @param {string[]} names */
const head = (corner, names) => html`
  <thead><tr class=${classes(headingClass(names))} style=${{ "--sides": names.length }}>
    <th scope="col">${corner}</th>
    ${names.map((name) => html`<th scope="col"><${Fitted} text=${name} bold /></th>`)}
  </tr></thead>`;

/** A column for each player, since one partner may have come later than the other. @param {{ view: TableView }} props */
function Tally({ view }) {
  const lines = variantOf(view.game).shutout
    ? /** @type {const} */ (["wins", "loves_given", "loves_taken"])
    : /** @type {const} */ (["wins", "losses"]);
  const seats = sidesInOrder(view)
    .flat()
    .sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
  const names = seats.map((seat) => callOf(view, seat));
  return html`
    <table class="figures hands">
      ${head(t("tally"), names)}
      <tbody>
        ${lines.map(
          (line) =>
            html`<tr><th scope="row">${t(`tally.${line}`, { game: view.game })}</th>${seats.map((seat) => html`<td>${view.tally[line][seat]}</td>`)}</tr>`,
        )}
      </tbody>
    </table>
    ${view.departed.map((gone) => {
      const figures = lines
        .filter((line) => line === "wins" || gone[line])
        .map((line) => `${t(`tally.${line}`, { game: view.game })}: ${gone[line]}`);
      return html`<small class="departed">${t("tally.departed", { name: gone.name ?? t("banner.someone") })} ${figures.join(" · ")}</small>`;
    })}`;
}

/** Whether each hand's points are written down and added up, where a race shows its score after each.
 * @param {string} game */
const addsUp = (game) => scoresPenalties(game) || scoresPips(game);

/** @param {TableView} view @param {Hand} hand @param {string} path its review's */
function row(view, hand, path) {
  const figures = addsUp(view.game) ? hand.points : (hand.score ?? []);
  const terms = termsOf(view.rules, /** @type {import("../scene/view.js").Result} */ (hand));
  /** @param {number[]} side */
  function cell(side) {
    const hinted = side.filter((seat) => hand.hinted.includes(seat));
    const label = hinted.length > 0 && t("hinted", aboutAll(castOfHand(view.game, hand), hinted));
    const won = hand.winners.includes(side[0]);
    return html`
      <td>
        ${won ? html`<mark>${figures[side[0]]}</mark>` : scoresPips(view.game) ? "–" : figures[side[0]]}
        ${label && html`<span class="hinted" role="img" aria-label=${label} title=${label}><${Icon} name="bulb" /></span>`}
        ${won && terms.length > 1 && html`<small class="terms">${` ${terms.join(" +\u00a0")}`}</small>`}
      </td>`;
  }
  const name = html`<b>${hand.number}</b><small>${t(hand.reset ? "hands.reset" : `hands.${hand.reason}`, { game: view.game })}</small>`;
  return html`
    <tr key=${hand.number} class=${classes(hand.reset && "wiped")}>
      <th scope="row">
        ${HAS_SERVER ? html`<a class="number" href=${onSite(path)} title=${t("live.review")}>${name}</a>` : html`<span class="number">${name}</span>`}
      </th>
      ${sidesInOrder(view).map(cell)}
    </tr>`;
}

/** The hands in runs, each under the names of those who played it. @param {TableView} view @param {Hand[]} hands */
function spellsOf(view, hands) {
  /** @type {{ names: string[], hands: Hand[] }[]} */
  const spells = [];
  for (const hand of hands) {
    const names = sidesInOrder(view).map((side) => sideName(castOfHand(view.game, hand), side));
    if (names.join("\n") !== spells.at(-1)?.names.join("\n")) spells.push({ names, hands: [] });
    spells.at(-1)?.hands.push(hand);
  }
  return spells;
}

/** @param {{ table: Table, match: number }} props */
function MatchHands({ table, match }) {
  const { view } = table;
  const [hands, setHands] = useState(/** @type {Hand[] | null} */ (null));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const present = match === view.match;
  /** Newest first. @param {Hand[]} later */
  const load = (later) =>
    table.listHands(match, later.at(-1)?.number).then((page) => {
      setHands([...later, ...page.reverse()]);
      setError(null);
    }, setError);
  useEffect(() => {
    load([]);
  }, [present && view.hand_number - Number(!view.result)]);
  const download = () =>
    table.record(match).then(
      (record) => saveFile(fileName(view.game, Date.now(), ".keybone"), new Blob([record])),
      (refusal) => notify(errorText(refusal)),
    );
  const score = present ? view.score : hands?.[0]?.score;
  const total =
    addsUp(view.game) &&
    score &&
    html`<tr class="total"><th scope="row">${t("hands.total")}</th>${sidesInOrder(view).map(([seat]) => html`<td>${score[seat]}</td>`)}</tr>`;
  return html`
    ${error && html`<${Note}>${errorText(error)}<//>`}
    ${present && !score && html`<${Note} icon="lock">${t("hands.sealed")}<//>`}
    ${hands?.length === 0 && html`<p>${t("hands.empty")}</p>`}
    ${spellsOf(view, hands ?? []).map(
      (spell, nth) => html`
        <table class="figures hands">
          ${head(t("hands.hand"), spell.names)}
          <tbody>${nth === 0 && total}${spell.hands.map((hand) => row(view, hand, reviewPath(table, match, hand.number)))}</tbody>
        </table>`,
    )}
    ${
      hands?.[0] &&
      html`
        <div>
          ${HAS_SERVER && html`<small>${t("hands.hint")}</small>`}
          ${hands.some(({ hinted }) => hinted.length) && html`<small class="hinted"><${Icon} name="bulb" />${t("hands.hinted")}</small>`}
        </div>
        ${
          score &&
          html`
            <div class="row fill">
              ${hands.at(-1)?.number !== 1 && html`<button type="button" class="button" onClick=${() => load(hands)}>${t("hands.earlier")}</button>`}
              ${HAS_SERVER && html`<a class="button" href=${onSite(reviewPath(table, match))}><${Icon} name="chart" />${t("hands.review")}</a>`}
              <button type="button" class="button" onClick=${download}><${Icon} name="download" />${t("hands.download")}</button>
            </div>`
        }`
    }`;
}

/** @param {{ table: Table, onClose: () => void }} props */
export function ScoreSheet({ table, onClose }) {
  const { view } = table;
  // Just after a rematch, the only hands to see are the last match's.
  const [match, setMatch] = useState(
    view.hand_number === 1 && !view.result ? Math.max(1, view.match - 1) : view.match,
  );
  /** A disabled button would drop the focus. @param {"back" | "next"} icon @param {string} key @param {number} to */
  function step(icon, key, to) {
    const exists = to >= 1 && to <= view.match;
    return html`<${IconButton} icon=${icon} label=${t(key)} aria-disabled=${!exists} onClick=${() => exists && setMatch(to)} />`;
  }
  return html`
    <${Dialog} title=${t("hands")} onClose=${onClose}>
      ${[...view.tally.wins, ...view.tally.losses, ...view.departed].some(Boolean) && html`<${Tally} view=${view} />`}
      ${
        view.match > 1 &&
        html`
          <div class="which-match">
            ${step("back", "hands.match.earlier", match - 1)}
            <h3 aria-live="polite">${t("hands.match", { n: match, of: view.match })}</h3>
            ${step("next", "hands.match.later", match + 1)}
          </div>`
      }
      <${MatchHands} key=${match} table=${table} match=${match} />
    <//>`;
}
