// The buttons under the scorer's thumb.
import { classes, html, useEffect, useState } from "../app/html.js";
import { navigate } from "../app/router.js";
import { t } from "../app/text.js";
import { Icon, IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { enter, nextUndo, takeBack } from "./entries.js";
import { Menu } from "./menu.js";
import { append } from "./model.js";
import { ResultCard } from "./sharing.js";

/** @typedef {import("./scorer.js").Ending} Ending */

// No hand is this quick, so a second tap within it is a slip of the thumb.
const SETTLE = 400;

/** The ways of going out that these house rules reward. @param {string[]} house @returns {Ending[]} */
export const bonusEndings = (house) =>
  /** @type {Ending[]} */ ([
    house.includes("key-bone") && "key",
    house.includes("either-end") && "either-end",
  ]).filter(Boolean);

/** @param {import("./model.js").Change} change */
function undoText(change) {
  if (change.do !== "write") return t(`sheet.undo.${change.do}`);
  const what = change.erase ? (change.hands.length ? "correction" : "hand") : "deletion";
  return t(`sheet.undo.${what}`, { number: change.number });
}

/** @param {{ kept: import("./shelf.js").Kept, board: import("./model.js").Board }} props */
export function Pad({ kept, board }) {
  const here = `/score/s/${kept.id}`;
  const gallinazo = board.game === "gallinazo";
  const [bonus, setBonus] = useState(/** @type {Ending | null} */ (null));
  const [dialog, setDialog] = useState(/** @type {"card" | "menu" | null} */ (null));
  const [settledAt, setSettledAt] = useState(/** @type {number | null} */ (null));
  useEffect(() => {
    setBonus(null);
    const timer = setTimeout(() => setSettledAt(kept.edition), SETTLE);
    return () => clearTimeout(timer);
  }, [kept.edition]);

  const resting = settledAt !== kept.edition;

  // Not `disabled`, which would take the keyboard's focus away after every hand.
  const once = (/** @type {() => Promise<boolean> | void} */ action) => ({
    type: "button",
    "aria-disabled": resting,
    onClick: async () => {
      if (resting) return;
      setSettledAt(null);
      if (!(await action())) setSettledAt(kept.edition);
    },
  });
  const add = (/** @type {Ending} */ ending, /** @type {number | null} */ seat) =>
    enter(kept, append(kept.sheet, [{ ending, seat, pips: null }]));
  const choose = (/** @type {number} */ seat) =>
    gallinazo ? navigate(`${here}/count/${seat}`) : add(bonus ?? "won", seat);
  const undo = nextUndo(kept);
  const undoIt = async () => {
    const done = Boolean(undo && (await takeBack(kept, undo)));
    if (done) announce(t("sheet.undone"));
    return done;
  };

  const playing = html`
    <h2 id="question">${t(gallinazo ? "sheet.ask.last" : `sheet.ask.${bonus ?? "won"}`, { game: board.game })}</h2>
    <div class="sheet-players for-${board.players.length}" role="group" aria-labelledby="question">
      ${board.players.map(
        (name, seat) =>
          html`<button class=${classes("button", bonus ? "gold" : "primary")} ...${once(() => choose(seat))}><span>${name}</span></button>`,
      )}
    </div>
    ${
      !gallinazo &&
      html`
        <div class="sheet-keys">
          ${bonusEndings(board.rules).map(
            (ending) => html`
              <button type="button" class="button" aria-pressed=${bonus === ending} onClick=${() => setBonus(bonus === ending ? null : ending)}>
                ${t(`sheet.ending.${ending}`, { game: board.game })}
              </button>`,
          )}
          <button class="button" ...${once(() => add("tie", null))}>${t("sheet.ending.tie")}</button>
          <button class="button" ...${once(() => navigate(`${here}/count`))}>${t("sheet.count")}</button>
        </div>`
    }`;
  const finished = html`
    <div class="sheet-keys">
      <button class="button big" ...${once(() => setDialog("card"))}>${t("sheet.card")}</button>
      <button class="button big primary" ...${once(() => navigate(`${here}/next`))}>${t("sheet.next")}</button>
    </div>`;
  return html`
    <div class="sheet-pad">
      ${board.winners.length ? finished : playing}
      <div class="sheet-keys sheet-tools">
        <button class="button quiet" disabled=${!undo} ...${once(undoIt)}>
          <${Icon} name="undo" />${undo ? undoText(undo) : t("sheet.undo")}
        </button>
        <a class="button quiet sheet-to-hands" href="${here}/hands" aria-disabled=${resting}
          onClick=${(/** @type {Event} */ event) => resting && event.preventDefault()}><${Icon} name="list" />${t("sheet.hands")}</a>
        <${IconButton} icon="menu" label=${t("sheet.menu")} ...${once(() => setDialog("menu"))} />
      </div>
      ${dialog && html`<${dialog === "card" ? ResultCard : Menu} kept=${kept} match=${board.match} onClose=${() => setDialog(null)} />`}
    </div>`;
}
