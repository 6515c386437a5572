// How every form saves: never onto a sheet other than the one that the scorer saw, and never past a warning.
import { useDraft } from "../lib/hooks.js";
import { html, useRef, useState } from "../lib/html.js";
import { goBack, markHere, navigate } from "../lib/router.js";
import { t } from "../lib/text.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { enter } from "./entries.js";
import { isSame } from "./model.js";
import { Version } from "./versions.js";
import { warningsOf } from "./warnings.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Change} Change */

/** @param {{ kept: Kept, seen: Sheet, onGoOn: () => void, onClose: () => void }} props */
export const Changed = ({ kept, seen, onGoOn, onClose }) => html`
  <${Dialog} title=${t("sheet.changed")} onClose=${onClose}>
    <p>${t("sheet.changed.text")}</p>
    <div class="sheet-versions">
      <${Version} label=${t("sheet.changed.before")} sheet=${seen} other=${kept.sheet} />
      <${Version} label=${t("sheet.changed.now")} sheet=${kept.sheet} other=${seen} />
    </div>
    <div class="stack">
      <button type="button" class="button" onClick=${onGoOn}>${t("sheet.changed.stay")}</button>
      <button type="button" class="button" onClick=${() => navigate(`/score/s/${kept.id}`, { replace: true })}>${t("sheet.changed.leave")}</button>
    </div>
  <//>`;

/**
 * `save` takes a change and the sheet that it was made on, and resolves to whether it is stored. Whatever must be
 * asked first is in `dialog`. `onGoOn` hears that the scorer has seen how the sheet changed.
 * @param {Kept} kept @param {{ onSaved: (stillHere: boolean) => void, onGoOn?: () => void, typed?: boolean }} options
 */
export function useSaving(kept, { onSaved, onGoOn, typed = false }) {
  const [held, setHeld] = useState(
    /** @type {{ change: Change, seen: Sheet, agreed: number, warning?: import("./warnings.js").Warning } | null} */ (
      null
    ),
  );
  const storing = useRef(false);
  const onClose = () => setHeld(null);

  /** @param {Change} change @param {Sheet} seen @param {number} agreed how many of its warnings */
  async function save(change, seen, agreed = 0) {
    if (storing.current) return false;
    const stale = !isSame(seen, kept.sheet);
    const warning = stale ? undefined : warningsOf(seen, change, { typed, tallied: !kept.fixture })[agreed];
    setHeld(stale || warning ? { change, seen, agreed, warning } : null);
    if (stale || warning) return false;
    storing.current = true;
    const stillHere = markHere();
    const saved = await enter(kept, change);
    storing.current = false;
    if (saved) onSaved(stillHere());
    return saved;
  }

  function goOn() {
    onClose();
    onGoOn?.();
  }

  if (!held) return { save, dialog: null };
  const { change, seen, agreed, warning } = held;
  const dialog = warning
    ? html`<${Confirm} key=${agreed} ...${warning} onConfirm=${() => save(change, seen, agreed + 1)} onClose=${onClose} />`
    : html`<${Changed} kept=${kept} seen=${seen} onGoOn=${goOn} onClose=${onClose} />`;
  return { save, dialog };
}

/**
 * A page that makes one entry and goes back. It keeps to the sheet that it was opened on, so that nobody else can
 * change what it means, and that and its values outlive a reload.
 * @template Values @param {Kept} kept @param {(sheet: Sheet) => Values} first
 * @param {(values: Values, before: Sheet, after: Sheet) => Values} follow the same intent, on a changed sheet
 */
export function useForm(kept, first, follow) {
  const [draft, setDraft] = useDraft(
    "sheet.form",
    /** @type {{ seen: Sheet, values: Values } | null} */ (null),
  );
  const shown = useRef(draft);
  shown.current = draft ?? shown.current ?? { seen: kept.sheet, values: first(kept.sheet) };
  const { seen, values } = shown.current;
  const done = useRef(false);
  const { save, dialog } = useSaving(kept, {
    typed: true,
    onSaved(stillHere) {
      done.current = true;
      setDraft(null);
      if (stillHere) goBack(`/score/s/${kept.id}`);
    },
    onGoOn: () => setDraft({ seen: kept.sheet, values: follow(values, seen, kept.sheet) }),
  });
  return {
    seen,
    values,
    dialog,
    edit: (/** @type {Values} */ edited) => done.current || setDraft({ seen, values: edited }),
    save: async (/** @type {Change} */ change) => done.current || save(change, seen),
  };
}
