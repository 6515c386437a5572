// Entering or correcting one table's result. It never replaces one that has not been seen.
import { ApiError } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { currentRound } from "../tournament/progress.js";
import { roundName } from "../tournament/words.js";
import { Dialog } from "../ui/dialog.js";
import { Note, notify } from "../ui/notices.js";
import { useTask } from "../ui/task.js";
import { Consequences } from "./consequences.js";
import { readEntry } from "./entry.js";
import { Score } from "./score.js";
import { ScoreForm } from "./score-form.js";
import { ask, change, DeskFault } from "./sending.js";
import { isEqual, isSameResult, seenAt } from "./state.js";

/** @typedef {import("./entry.js").Entry} Entry */
/** @typedef {import("./state.js").Result} Result */
/** @typedef {import("../wire/types.js").Consequences} Changes */

const NO_RESULT = { score: null, absent: [] };

/** @param {{ view: import("./state.js").View, sides: number[][], label: string, result: Result }} props */
const Version = ({ view, sides, label, result }) => html`
  <section class="desk-version">
    <h3>${label}</h3>
    ${result.score ? html`<${Score} view=${view} table=${{ ...result, sides, live: null }} />` : html`<p>${t("desk.no-result")}</p>`}
  </section>`;

/** @param {{ desk: import("./sending.js").Desk, entry: Entry, onChange: (entry: Entry | null) => void }} props */
export function ResultDialog({ desk, entry, onChange }) {
  const { view } = desk;
  const { number, at, was } = entry;
  const task = useTask();
  const [preview, setPreview] = useState(/** @type {{ result: Result, changes: Changes } | null} */ (null));
  const round = view.rounds[number - 1];
  const table = round?.announced ? round.tables[at - 1] : undefined;
  const path = `/rounds/${number}/tables/${at}`;
  const close = () => onChange(null);

  /** @param {Result} result */
  async function look(result) {
    setPreview({ result, changes: await ask(desk, "POST", `${path}/preview`, { ...result, was }) });
  }
  /** @param {Result} result @param {boolean} confirm */
  async function save(result, confirm) {
    try {
      await change(desk, "PUT", path, { ...result, was, confirm });
    } catch (error) {
      // The next round was announced after the preview was made.
      if (error instanceof ApiError && error.code === "changes-who-went-through") return look(result);
      throw error;
    }
    close();
    notify(t(result.score ? "desk.saved" : "desk.cleared", { at }));
  }
  /** @param {Result} result */
  function submit(result) {
    if (table && isSameResult(result, table)) return close();
    task.run(() => (was.score ? look(result) : save(result, false)));
  }
  /** @param {Entry} next */
  function edit(next) {
    task.clear();
    setPreview(null);
    onChange(next);
  }
  /** @param {string} label @param {Result} result */
  const version = (label, result) =>
    html`<${Version} view=${view} sides=${was.sides} label=${t(label)} result=${result} />`;

  function body() {
    const typed = readEntry(entry);
    const mine = !typed.unread.length && version("desk.conflict.mine", typed.result);
    if (!table || !isEqual(table.sides, was.sides))
      return html`<${Note}>${t("desk.repaired")}<//>${mine}<button type="button" class="button" onClick=${close}>${t("close")}</button>`;
    // The news of our own change may come before its reply.
    if (!isSameResult(table, was) && !task.busy) {
      const agreed = mine && isSameResult(table, typed.result);
      // A new screen, so that an Enter that was meant for the form chooses nothing here.
      return html`
        <div class="stack" key="conflict">
          <${Note}>${t(agreed ? "desk.conflict.same" : "desk.conflict")}<//>
          ${version("desk.conflict.theirs", table)}${!agreed && mine}
          <div class="row fill">
            <button type="button" class="button primary" onClick=${close}>${t(agreed ? "close" : "desk.conflict.keep")}</button>
            ${!agreed && html`<button type="button" class="button" onClick=${() => edit({ ...entry, was: seenAt(table) })}>${t("desk.conflict.go-on")}</button>`}
          </div>
        </div>`;
    }
    if (preview) {
      const { result, changes } = preview;
      const upsets = changes.through.length + changes.out.length > 0;
      return html`
        <${Consequences} view=${view} number=${number} changes=${changes} upsets=${upsets} onBack=${() => edit(entry)}
          onConfirm=${() => task.run(() => save(result, upsets))}>
          ${version("desk.before", was)}${version("desk.after", result)}
        <//>
        <${DeskFault} error=${task.error} />`;
    }
    return html`
      <${ScoreForm} view=${view} entry=${entry} table=${table} error=${task.error} onChange=${edit} onSubmit=${submit} />
      ${was.score && number === currentRound(view) && html`<button type="button" class="button quiet" onClick=${() => submit(NO_RESULT)}>${t("desk.clear")}</button>`}`;
  }
  return html`<${Dialog} title="${t("tournament.table", { number: at })} · ${roundName(view, number)}" onClose=${close}>${body()}<//>`;
}
