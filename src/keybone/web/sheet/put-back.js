// Hands that belong among those already written: one that was missed, and those that were removed.
import { html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Stepper } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { lineOf, rulesOf, write } from "./model.js";
import { useSaving } from "./saving.js";
import { WholeHand } from "./versions.js";

/** @typedef {{ kept: import("./storage.js").Kept, board: import("./model.js").Board }} Props */

/** A match that its last hand ended takes none after that. @param {import("./model.js").Board} board */
const lastPlace = ({ count, winners, at_time }) => (winners.length && !at_time ? count : count + 1);

/** Asks where the hand goes, and leads to its form. @param {Props} props */
export function AddHand({ kept, board }) {
  const [picked, pick] = useState(0);
  const most = lastPlace(board);
  const number = Math.min(picked, most);
  return html`
    <button type="button" class="button" onClick=${() => pick(most)}><${Icon} name="plus" />${t("sheet.add")}</button>
    ${
      number > 0 &&
      html`
        <${Dialog} title=${t("sheet.add")} onClose=${() => pick(0)}>
          <${Stepper} label=${t("sheet.add.number")} value=${number} min=${1} max=${most} onChange=${pick} />
          <p class="muted">${t(number > board.count ? "sheet.add.last" : "sheet.add.before", { number, next: number + 1 })}</p>
          <a class="button primary" href=${onSite(`/score/s/${kept.id}/add/${board.match}/${number}`)}>${t("sheet.add.action", { number })}</a>
        <//>`
    }`;
}

/** @param {Props} props */
export function RemovedHands({ kept, board }) {
  const { save, dialog } = useSaving(kept, { onSaved: () => notify(t("sheet.removed.back")) });
  const removed = kept.removed?.filter(({ match }) => match === board.match) ?? [];
  /** @param {import("./removed.js").Removed} each */
  const row = ({ match, number, after, hand }) => html`
    <li>
      <${WholeHand} board=${board} line=${lineOf(rulesOf(kept.sheet), hand, number)} />
      ${
        after < lastPlace(board)
          ? html`<button type="button" class="button" data-once onClick=${() => save(write(match, after + 1, 0, [hand]), kept.sheet)}>${t("sheet.removed.action")}</button>`
          : html`<small>${t("sheet.removed.late")}</small>`
      }
    </li>`;
  return html`
    ${
      removed.length > 0 &&
      html`
        <details class="card fold">
          <summary>${t("sheet.removed", { n: removed.length })}</summary>
          <ul class="divided sheet-removed">${removed.map(row)}</ul>
        </details>`
    }
    ${dialog}`;
}
