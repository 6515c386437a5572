// What a correction would change, shown before it is made.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { columnsOf } from "../tournament/columns.js";
import { currentRound } from "../tournament/progress.js";
import { entrantName } from "../tournament/words.js";
import { DropsDraft } from "./drops-draft.js";
import { useFocus } from "./focus.js";
import { Upset } from "./upset.js";

/** @typedef {import("./state.js").View} View */
/** @typedef {import("../wire/types.js").PlaceChange} PlaceChange */

const MOST_SHOWN = 10;

/** @param {View} view @param {PlaceChange} change */
function changedFigures(view, { before, after }) {
  const place = { key: /** @type {const} */ ("place"), label: t("standings.place"), write: String };
  return [place, ...columnsOf(view)]
    .filter(({ key }) => before[key] !== after[key])
    .map(({ key, label, write }) =>
      `${label}: ${write(before[key])} → ${write(after[key])}`.replaceAll(" ", "\u00a0"),
    );
}

/** Those who played come before those who only move up or down past them.
 * @param {{ view: View, places: PlaceChange[] }} props */
function Places({ view, places }) {
  if (!places.length) return html`<p>${t("desk.changes.none")}</p>`;
  /** @param {PlaceChange} change */
  const onlyMoves = ({ before, after }) =>
    Number(columnsOf(view).every(({ key }) => before[key] === after[key]));
  const shown = [...places].sort((a, b) => onlyMoves(a) - onlyMoves(b)).slice(0, MOST_SHOWN);
  return html`
    <ul class="divided">
      ${shown.map((change) => html`<li><b>${entrantName(view, change.after.entrant)} </b><small>${changedFigures(view, change).join(" · ")}</small></li>`)}
      ${places.length > MOST_SHOWN && html`<li>${t("desk.changes.more", { n: places.length - MOST_SHOWN })}</li>`}
    </ul>`;
}

/**
 * It `upsets` a knockout if it changes who went through.
 * @param {{ view: View, number: number, changes: import("../wire/types.js").Consequences, upsets: boolean,
 *   onBack: () => void, onConfirm: () => void, children: import("../lib/html.js").Children }} props
 */
export function Consequences({ view, number, changes, upsets, onBack, onConfirm, children }) {
  const ref = useFocus(null, "[tabindex]");
  return html`
    <div class="stack desk-consequences" ref=${ref}>
      <h3 tabindex="-1">${t(upsets ? "desk.upset" : "desk.changes")}</h3>
      ${upsets && html`<${Upset} view=${view} through=${changes.through} out=${changes.out} lead=${t("desk.upset.stays")} mend=${t("desk.upset.mend")} />`}
      ${children}
      <${Places} view=${view} places=${changes.places} />
      ${!upsets && number < currentRound(view) && html`<p class="muted">${t("desk.changes.announced")}</p>`}
      <${DropsDraft} view=${view} />
      <div class="row fill">
        <button type="button" class="button" onClick=${onBack}>${t("back")}</button>
        <button type="button" class="button ${upsets ? "danger" : "primary"}" onClick=${onConfirm}>${t(upsets ? "desk.upset.do" : "desk.changes.do")}</button>
      </div>
    </div>`;
}
