// The buttons under the scorer's thumb.
import { scoresPenalties, scoresPips } from "../game/rules.js";
import { bonusEndings } from "../game/scoring.js";
import { classes, html, useRef, useState } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Fitted } from "../ui/fitted.js";
import { Icon, IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { sayTooQuick } from "../ui/taps.js";
import { enter, nextUndo, takeBack } from "./entries.js";
import { Menu } from "./menu.js";
import { append } from "./model.js";
import { ResultCard } from "./sharing.js";

/** @typedef {import("../game/scoring.js").Ending} Ending */

/** @param {import("./model.js").Change} change @param {number} match the one on show */
function undoText(change, match) {
  if (change.do === "rename") return t("sheet.undo.names");
  if (change.do !== "write") return t(`sheet.undo.${change.do}`);
  if (!change.erase && !change.hands.length)
    return t(change.at_time ? "sheet.undo.play-on" : "sheet.undo.time");
  const oneHand = change.erase === 1 && !change.hands.length && change.match === match;
  const what = oneHand ? "hand" : change.erase ? "correction" : "deletion";
  return t(`sheet.undo.${what}`, { number: change.number });
}

/** @param {{ kept: import("./storage.js").Kept, board: import("./model.js").Board }} props */
export function Pad({ kept, board }) {
  const here = `/score/s/${kept.id}`;
  const penalties = scoresPenalties(board.game);
  // Where a win has a number, its form asks about any bonus.
  const numbered = penalties || scoresPips(board.game);
  const [bonus, setBonus] = useState(/** @type {Ending | null} */ (null));
  const [dialog, setDialog] = useState(/** @type {"card" | "menu" | null} */ (null));
  const storing = useRef(false);

  /** A button that writes on the sheet. @param {() => Promise<boolean>} entry */
  const writes = (entry) => ({
    "data-once": true,
    onClick: async () => {
      // On a slow phone the page may still show the sheet as it was before the last tap.
      if (storing.current) return sayTooQuick();
      storing.current = true;
      if (await entry()) setBonus(null);
      storing.current = false;
    },
  });
  const adds = (/** @type {Ending} */ ending, /** @type {number | null} */ seat) =>
    writes(() => enter(kept, append(kept.sheet, [{ ending, seat, pips: null }])));
  const opens = (/** @type {string} */ page) => ({ onClick: () => navigate(`${here}/${page}`) });
  const undo = kept.closed ? undefined : nextUndo(kept);
  const undoIt = async () => {
    const done = Boolean(undo && (await takeBack(kept, undo)));
    if (done) announce(t("sheet.undone"));
    return done;
  };

  const playing = html`
    <h2 id="question">${t(penalties ? "sheet.ask.last" : `sheet.ask.${bonus ?? "won"}`, { game: board.game })}</h2>
    <div class="sheet-players for-${board.players.length}" role="group" aria-labelledby="question">
      ${board.players.map(
        (name, seat) => html`
          <button type="button" class=${classes("button", bonus ? "gold" : "primary")}
            ...${numbered ? opens(`count/${seat}`) : adds(bonus ?? "won", seat)}><${Fitted} text=${name} bold /></button>`,
      )}
    </div>
    ${
      !penalties &&
      html`
        <div class="sheet-keys">
          ${bonusEndings(board.rules).map(
            (ending) => html`
              <button type="button" class="button" aria-pressed=${bonus === ending} onClick=${() => setBonus(bonus === ending ? null : ending)}>
                ${t(`sheet.ending.${ending}`, { game: board.game })}
              </button>`,
          )}
          <button type="button" class="button" ...${adds("tie", null)}>${t("sheet.ending.tie")}</button>
          <button type="button" class="button" ...${opens("count")}>${t("sheet.count", { game: board.game })}</button>
        </div>`
    }`;
  const finished = html`
    <div class="sheet-keys">
      ${board.winners.length > 0 && html`<button type="button" class="button big" onClick=${() => setDialog("card")}>${t("sheet.card")}</button>`}
      ${
        kept.fixture
          ? html`<a class="button big primary" href=${onSite(`/tv/${kept.fixture.tournament}`)}>${t("sheet.tournament")}</a>`
          : html`<button type="button" class="button big primary" ...${opens("next")}>${t("sheet.next")}</button>`
      }
    </div>`;
  return html`
    <div class="sheet-pad">
      ${board.winners.length || kept.closed ? finished : playing}
      <div class="sheet-keys sheet-tools">
        <button type="button" class="button quiet" disabled=${!undo} ...${writes(undoIt)}>
          <${Icon} name="undo" />${undo ? undoText(undo, board.match) : t("sheet.undo")}
        </button>
        <a class="button quiet sheet-to-hands" href=${onSite(`${here}/hands`)}><${Icon} name="list" />${t("sheet.hands")}</a>
        <${IconButton} icon="menu" label=${t("sheet.menu")} onClick=${() => setDialog("menu")} />
      </div>
      ${dialog && html`<${dialog === "card" ? ResultCard : Menu} kept=${kept} match=${board.match} onClose=${() => setDialog(null)} />`}
    </div>`;
}
