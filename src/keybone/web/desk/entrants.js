// The entrants, and the way in for a late one.
import { useDraft } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { remarksOn } from "../tournament/columns.js";
import { entrantName } from "../tournament/words.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { DropsDraft } from "./drops-draft.js";
import { EntrantDialog } from "./entrant.js";
import { Found, Search } from "./finding.js";
import { NamesForm } from "./names-form.js";
import { command } from "./sending.js";
import { areNamed, knockoutHasBegun } from "./state.js";

/** @typedef {import("./sending.js").Desk} Desk */

/** @param {{ desk: Desk, names: string[], onChange: (names: string[] | null) => void }} props */
function LateEntry({ desk, names, onChange }) {
  /** @param {string[]} tidied */
  async function enter(tidied) {
    await command(desk, { do: "enter", names: tidied });
    onChange(null);
    notify(t("desk.late.done"));
  }
  return html`
    <${Dialog} title=${t("desk.late")} onClose=${() => onChange(null)}>
      <p class="muted">${t(desk.view.format === "knockout" ? "desk.late.seeded" : "desk.late.text")}</p>
      <${DropsDraft} view=${desk.view} />
      <${NamesForm} names=${names} action=${t("desk.late.do")} onChange=${onChange} onSubmit=${enter} />
    <//>`;
}

/** @param {{ desk: Desk }} props */
export function Entrants({ desk }) {
  const { view } = desk;
  const [query, setQuery] = useState("");
  const [late, setLate] = useDraft("desk.late", /** @type {string[] | null} */ (null));
  const [open, setOpen] = useDraft("desk.entrant", /** @type {import("./entrant.js").Open | null} */ (null));
  const found = view.standings
    .filter(({ entrant }) => areNamed(view, [entrant], query))
    .sort((a, b) => a.entrant - b.entrant);
  const n = view.entrants.filter(({ withdrawn }) => !withdrawn).length;
  /** @param {typeof found[number]} place */
  const row = (place) => html`
    <li key=${place.entrant}>
      <button type="button" onClick=${() => setOpen({ entrant: place.entrant })}>
        <span class="muted">${place.entrant + 1} </span>
        <b>${entrantName(view, place.entrant)} <small>${remarksOn(view, place)}</small></b>
        <${Icon} name="next" />
      </button>
    </li>`;
  return html`
    <div class="row desk-heading">
      <h2>${t("desk.entrants", { n })}</h2>
      ${
        knockoutHasBegun(view)
          ? html`<small>${t("error.entries-closed")}</small>`
          : html`<button type="button" class="button primary" onClick=${() => setLate(view.entrants[0].names.map(() => ""))}><${Icon} name="plus" />${t("desk.late")}</button>`
      }
    </div>
    <${Search} label=${t("desk.find.name")} value=${query} onInput=${setQuery} onEnter=${() => found.length === 1 && setOpen({ entrant: found[0].entrant })} />
    <${Found} kind="desk-entrants" items=${found} draw=${row} />
    ${late && html`<${LateEntry} desk=${desk} names=${late} onChange=${setLate} />`}
    ${open && html`<${EntrantDialog} desk=${desk} open=${open} onChange=${setOpen} />`}`;
}
