// The hands written so far, newest first.
import { scoresPenalties, scoresPips } from "../game/rules.js";
import { totalsSecret } from "../game/scoring.js";
import { useDraft } from "../lib/hooks.js";
import { classes, html, useMemo, useState } from "../lib/html.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Fitted, headingClass } from "../ui/fitted.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { ownParts } from "./differences.js";
import { boardOf, rulesOf } from "./model.js";
import { AddHand, RemovedHands } from "./put-back.js";
import { ExportButtons, ExportRecord } from "./sharing.js";
import { handText, namesAt, resetText, sides, sumText, verdictOf } from "./words.js";

/** @typedef {import("./model.js").Board} Board */
/** @typedef {import("./model.js").Line} Line */

const PAGE = 50;

/** @param {{ board: Board, line: Line, href?: string, waiting?: boolean, mark?: unknown }} props */
function Row({ board, line, href, waiting, mark }) {
  const figures = scoresPenalties(board.game) ? line.points : (line.score ?? []);
  const tag = href ? "a" : "div";
  return html`
    <li class=${classes(line.reset && "is-reset")}>
      <${tag} class="sheet-line" href=${href && onSite(href)}>
        <span class="sheet-line-number"><span class="unseen">${t("sheet.csv.hand")} </span>${line.number} </span>
        <span class="sheet-line-text">${handText(board, line)}${Boolean(line.sum?.premio || line.sum?.bonus) && html`<small> ${sumText(line)}</small>`}</span>
        ${sides(board).map(
          (side) => html`
            <span class=${classes("sheet-line-figure", line.winners.includes(side[0]) && "is-won")}>
              <span class="unseen"> ${namesAt(board, side)} </span>
              ${line.sum && line.winners.includes(side[0]) && html`<small>+${line.points[side[0]]} </small>`}${figures[side[0]]}
            </span>`,
        )}
        ${href && html`<${Icon} name="edit" /><span class="unseen"> ${t("sheet.correct")} </span>`}
        ${line.reset && html`<small><b>${t("sheet.reset.title", { game: board.game })}</b> ${resetText(board, line)} </small>`}
        ${waiting && html`<small class="sheet-waiting"><${Icon} name="clock" />${t("sheet.waiting.hand")}</small>`}
        ${mark}
      <//>
    </li>`;
}

/** @param {{ board: Board, linkTo?: (number: number) => string, waiting?: (number: number) => boolean,
 *   mark?: (number: number) => unknown }} props `mark` gives a line to go under a hand */
export function Lines({ board, linkTo, waiting, mark }) {
  const [shown, setShown] = useState(PAGE);
  if (!board.count) return html`<p class="muted">${t("sheet.hands.none")}</p>`;
  const heading = headingClass(sides(board).map(([seat]) => board.players[seat]));
  return html`
    <div class=${classes("sheet-lines", `for-${sides(board).length}`, linkTo && "is-linked", scoresPips(board.game) && "is-ruled")}>
      <div class=${classes("sheet-line is-heading", heading)} aria-hidden="true">
        ${sides(board).map(
          (side) =>
            html`<span class="sheet-line-figure">${side.map((seat) => html`<${Fitted} text=${board.players[seat]} />`)}</span>`,
        )}
      </div>
      <ul>
        ${board.hands
          .slice(-shown)
          .reverse()
          .map(
            (line) => html`
              <${Row} key=${line.number} board=${board} line=${line} href=${linkTo?.(line.number)} waiting=${waiting?.(line.number)} mark=${mark?.(line.number)} />`,
          )}
      </ul>
    </div>
    ${board.hands.length > shown && html`<button type="button" class="button" onClick=${() => setShown(shown + PAGE)}>${t("sheet.hands.earlier")}</button>`}
    ${!board.score && board.count > 1 && html`<${Note} icon="lock">${t(linkTo ? "sheet.sealed.scorer" : "sheet.sealed")}<//>`}`;
}

/** Every match of the night, one at a time, with each hand a link to its correction.
 * @param {{ kept: import("./storage.js").Kept, peek: boolean, peekButton: import("../lib/html.js").Children,
 *   beside?: boolean, children: import("../lib/html.js").Children }} props `beside` the score, which says how the last match ended */
export function History({ kept, peek, peekButton, beside = false, children }) {
  const { id, sheet, waiting, closed } = kept;
  const [picked, setPicked] = useDraft("sheet.match", /** @type {number | null} */ (null));
  const match = Math.min(picked ?? Infinity, sheet.matches.length);
  const board = useMemo(() => boardOf(sheet, { match, peek }), [kept.edition, match, peek]);
  const pick = (/** @type {number} */ number) => setPicked(number < sheet.matches.length ? number : null);
  const unsent = (/** @type {number} */ number) =>
    number <= (kept.opening?.matches[match - 1]?.hands.length ?? 0) ||
    waiting.some(
      (entry) =>
        entry.do === "write" &&
        entry.match === match &&
        entry.number <= number &&
        number < entry.number + entry.hands.length,
    );
  const linkTo = (/** @type {number} */ number) => `/score/s/${id}/fix/${match}/${number}`;
  const lacking = closed ? ownParts(sheet, closed)[match - 1].numbers : [];
  const turnedAway = (/** @type {number} */ number) =>
    lacking.includes(number) &&
    html`<small class="sheet-waiting"><${Icon} name="warning" />${t("sheet.closed.hand")}</small>`;
  return html`
    <section class="stack" aria-label=${t("sheet.hands")}>
      ${
        sheet.matches.length > 1 &&
        html`
          <div class="sheet-pager">
            <${IconButton} icon="back" label=${t("sheet.match.before")} disabled=${match === 1} onClick=${() => pick(match - 1)} />
            <h2 aria-live="polite">${t("sheet.match", { number: match })}</h2>
            <${IconButton} icon="next" label=${t("sheet.match.after")} disabled=${match === sheet.matches.length} onClick=${() => pick(match + 1)} />
          </div>`
      }
      ${board.winners.length > 0 && (!beside || match < sheet.matches.length) && html`<div role="status"><h2>${verdictOf(board).title}</h2><p>${verdictOf(board).text}</p></div>`}
      <${Lines} key=${match} board=${board} ...${closed ? { mark: turnedAway } : { waiting: HAS_SERVER ? unsent : undefined, linkTo }} />
      ${totalsSecret(rulesOf(sheet), board.count) && !board.at_time && board.count > 0 && peekButton}
      ${!closed && html`<${RemovedHands} kept=${kept} board=${board} />`}
      ${!closed && (board.count > 0 || match < sheet.matches.length) && html`<${AddHand} kept=${kept} board=${board} />`}
      ${children}
      ${
        board.count > 0 &&
        html`
          <div class="row fill sheet-exports">
            <${ExportButtons} kept=${kept} match=${match} />
            ${sheet.matches.length > 1 && html`<${ExportRecord} kept=${kept} match=${match} />`}
          </div>`
      }
    </section>`;
}
