// What the desk can do about one entrant.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { currentRound } from "../tournament/progress.js";
import { entrantName } from "../tournament/words.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { useTask } from "../ui/task.js";
import { DropsDraft } from "./drops-draft.js";
import { NamesForm } from "./names-form.js";
import { Penalties, PenaltyForm } from "./penalties.js";
import { command, DeskFault } from "./sending.js";
import { isEqual } from "./state.js";

/** An open dialog, with what has been typed in it.
 * @typedef {{ entrant: number, renaming?: { names: string[], was: string[] }, penalty?: { points: string, reason: string } }} Open */
/** @typedef {{ desk: import("./sending.js").Desk, open: Open, onChange: (open: Open | null) => void }} Props */

/** @param {Props} props */
function Actions({ desk, open: { entrant }, onChange }) {
  const { view } = desk;
  const task = useTask();
  const { names, withdrawn } = view.entrants[entrant];
  const tables = view.rounds[currentRound(view) - 1]?.tables ?? [];
  const at = tables.findIndex(({ sides, score }) => !score && sides.flat().includes(entrant)) + 1;
  const toggle = () => task.run(() => command(desk, { do: "withdraw", entrant, withdrawn: !withdrawn }));
  return html`
    <${Penalties} desk=${desk} entrant=${entrant} />
    <button type="button" class="button" onClick=${() => onChange({ entrant, renaming: { names, was: names } })}><${Icon} name="edit" />${t("desk.rename")}</button>
    <button type="button" class="button" onClick=${() => onChange({ entrant, penalty: { points: "", reason: "" } })}><${Icon} name="warning" />${t("desk.penalty")}</button>
    <button type="button" class="button" onClick=${toggle}><${Icon} name=${withdrawn ? "enter" : "leave"} />${t(withdrawn ? "desk.return" : "desk.withdraw")}</button>
    <p class="muted" role="status">${t(withdrawn ? "desk.withdrawn.text" : "desk.withdraw.text")}</p>
    ${withdrawn && at > 0 && html`<${Note}>${t("desk.withdrawn.seated", { at })}<//>`}
    <${DropsDraft} view=${view} text=${t(withdrawn ? "desk.return.drops" : "desk.withdraw.drops")} />
    <${DeskFault} error=${task.error} />`;
}

/** @param {Props} props */
export function EntrantDialog({ desk, open, onChange }) {
  const { entrant, renaming, penalty } = open;
  const name = entrantName(desk.view, entrant);
  /** @param {{ do: string } & Record<string, unknown>} order */
  async function send(order) {
    await command(desk, { ...order, entrant });
    onChange({ entrant });
  }
  function body() {
    if (penalty)
      return html`
        <${Penalties} desk=${desk} entrant=${entrant} />
        <${PenaltyForm} value=${penalty} onChange=${(/** @type {Open["penalty"]} */ typed) => onChange({ entrant, penalty: typed })} onSubmit=${send} />`;
    if (!renaming) return html`<${Actions} desk=${desk} open=${open} onChange=${onChange} />`;
    const { names, was } = renaming;
    const overtaken = [was, names].every((each) => !isEqual(each, desk.view.entrants[entrant].names));
    return html`
      ${overtaken && html`<${Note}>${t("desk.overtaken", { value: name })}<//>`}
      <${NamesForm} names=${names} action=${t("desk.save")} onSubmit=${(/** @type {string[]} */ names) => send({ do: "rename", names })}
        onChange=${(/** @type {string[]} */ names) => onChange({ entrant, renaming: { names, was } })} />`;
  }
  return html`<${Dialog} title=${name} onClose=${() => onChange(null)}>${body()}<//>`;
}
