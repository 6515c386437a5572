// The parts that show a match, shared by the scorer's page, the big scoreboard and the watch link.
import { dealOf, premioAfter, scoresPenalties, scoresPips, targetOf, variantOf } from "../game/rules.js";
import { classes, html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";
import { Tile } from "../ui/tile.js";
import { posersOf } from "./model.js";
import { newsOf, poseText, progressText, rulesAt, sides, worthText } from "./words.js";

/** @typedef {import("./model.js").Board} Board */

const MOST_MARKS = 8;

/** Beside a side's score: its last penalty points, else its run toward the target, or that it is on love.
 * @param {Board} board @param {number} seat */
function detailOf({ game, rules, score, hands, at_time }, seat) {
  if (scoresPenalties(game) || !score) {
    const points = hands.at(-1)?.points[seat];
    return points === undefined ? null : html`<span class="unseen">${t("sheet.last-hand")} </span>+${points}`;
  }
  const target = targetOf(game, rules);
  const label = t("sheet.target", { n: target });
  if (scoresPips(game)) {
    const width = `${Math.min(100, (100 * score[seat]) / target)}%`;
    return html`<span class="sheet-way"><i class="is-won" style=${{ width }} /></span>${label}`;
  }
  if (!score[seat] && score.some(Boolean) && !rules.includes("no-reset") && !at_time)
    return t("sheet.on-love", { game });
  if (target > MOST_MARKS) return label;
  const marks = Array.from(
    { length: target },
    (_, mark) => html`<i class=${classes(mark < score[seat] && "is-won")} />`,
  );
  return html`<span class="unseen">${label}</span>${marks}`;
}

/** @param {{ board: Board, side: number[] }} props */
function Side({ board, side }) {
  const { score, players } = board;
  const [seat] = side;
  const [poser, rival] = posersOf(board);
  return html`
    <li class=${classes("sheet-side", board.winners.includes(seat) && "is-winner")}>
      <span class="sheet-side-names">
        ${side.map((each) => html`<span class=${classes(each === poser && rival === undefined && "is-poser")}><${Fitted} text=${players[each]} bold />${" "}</span>`)}
      </span>
      <span class="sheet-side-score">
        ${score ? score[seat] : html`<${Icon} name="lock" /><span class="unseen">${t("sheet.secret")}</span>`}
      </span>
      <span class="sheet-side-detail">${detailOf(board, seat)}</span>
    </li>`;
}

/** @param {{ board: Board }} props */
export const Scores = ({ board }) => html`
  <ul class=${classes("sheet-sides", `for-${sides(board).length}`, scoresPenalties(board.game) && "is-totals", scoresPips(board.game) && "is-pips", board.score?.some((each) => each > 9) && "is-wide", board.score?.some((each) => each > 999) && "is-widest")}
    aria-label=${t("sheet.score")}>
    ${sides(board).map((side) => html`<${Side} board=${board} side=${side} />`)}
  </ul>`;

/** "Match 2 · Hand 4". @param {{ board: Board }} props */
export const Progress = ({ board }) =>
  html`<b class="sheet-progress">${board.match > 1 && `${t("sheet.match", { number: board.match })} · `}${progressText(board)}</b>`;

/** What just happened, who poses next and what that hand is worth. A screen reader hears each change.
 * `askAt` is where the scorer can say who blocked, if the pose depends on that.
 * @param {{ board: Board, askAt?: string }} props */
export function Story({ board, askAt }) {
  const { title, text, total } = newsOf(board);
  const raised = board.worth > 1 || premioAfter(board.game, board.count) > 0;
  return html`
    <div class="sheet-story" role="status">
      <p key=${`${board.match} ${board.count}`} class=${classes("sheet-news", title && "is-moment")}>
        ${title && html`<strong>${title} </strong>`}${`${text} `}${total && html`<span class="sheet-sum">${`${total} `}</span>`}
      </p>
      ${
        !board.winners.length &&
        html`
          <p class="sheet-coming">
            ${board.poser === null && !dealOf(rulesAt(board)).boneyard ? html`<${Tile} tile="6-6" silent />` : html`<${Icon} name="play" />`}
            <span><b>${poseText(board)}</b> <span class=${classes("sheet-worth", raised && "is-two")}>${worthText(board)}</span>
              ${askAt && posersOf(board).length > 1 && html`${" "}<a href=${onSite(askAt)}>${t("sheet.ask.blocker")}</a>`}</span>
          </p>`
      }
    </div>`;
}

/** The night so far, once a match has been finished. @param {{ board: Board }} props */
export function Tally({ board }) {
  const { game, tally } = board;
  if (!tally.some((row) => row.wins)) return null;
  /** @type {("wins" | "losses" | "loves_given" | "loves_taken")[]} */
  const columns = variantOf(game).shutout
    ? ["wins", "losses", "loves_given", "loves_taken"]
    : ["wins", "losses"];
  const rows = [...tally].sort((a, b) => b.wins - a.wins || a.losses - b.losses);
  return html`
    <table class="figures sheet-tally">
      <thead>
        <tr>
          <th scope="col">${t("sheet.tally")}</th>
          ${columns.map((column) => html`<th scope="col">${t(`sheet.tally.${column}`, { game })}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr><th scope="row"><${Fitted} text=${row.name} bold /></th>${columns.map((column) => html`<td>${row[column]}</td>`)}</tr>`,
        )}
      </tbody>
    </table>`;
}
