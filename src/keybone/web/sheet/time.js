// Ending a match at time, with the leader winning.
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { apply, boardOf, callTime } from "./model.js";
import { useSaving } from "./saving.js";
import { verdictOf } from "./words.js";

/** Says who would win, unless the totals are secret, or that nobody can yet.
 * @param {{ kept: import("./storage.js").Kept, onClose: () => void }} props */
export function EndAtTime({ kept, onClose }) {
  const [seen, setSeen] = useState(kept.sheet);
  const { save, dialog } = useSaving(kept, { onSaved: onClose, onGoOn: () => setSeen(kept.sheet) });
  if (dialog) return dialog;
  const change = callTime(seen, true);
  const [before, after] = [seen, apply(seen, change)].map((sheet) => boardOf(sheet));
  const title = t("sheet.time");
  if (before.winners.length || !after.at_time) {
    const cause = before.winners.length ? "sheet.no-hand.over" : "error.level-at-time";
    return html`
      <${Dialog} title=${title} onClose=${onClose}>
        <p>${t(cause)}</p>
        <button type="button" class="button primary" onClick=${onClose}>${t("sheet.to-sheet")}</button>
      <//>`;
  }
  return html`
    <${Confirm} title=${title} text=${t("sheet.time.text")} action=${t("sheet.ends.action")}
      onConfirm=${() => save(change, seen)} onClose=${onClose}>
      <p><b>${before.score ? verdictOf(after).text : t("sheet.time.secret")}</b></p>
    <//>`;
}
