import { html, useEffect, useState } from "../lib/html.js";
import { nameFault } from "../lib/names.js";
import { refreshDevice } from "../lib/player.js";
import { navigateFromHere } from "../lib/router.js";
import { changeSettings, settings } from "../lib/settings.js";
import { onSite } from "../lib/site.js";
import { forgetTable } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { friendsAt } from "../scene/view.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { NameField } from "../ui/name-field.js";
import { TableOptions } from "../ui/table-options.js";

/** @typedef {import("./types.js").AnyTable} Table */

/** The options that anyone seated may change. A choice shows while it is on its way. @param {{ table: Table }} props */
export function LiveOptions({ table: { view, command } }) {
  const [sent, setSent] = useState({});
  const seated = view.seats[view.seat ?? 0].name ?? "";
  const [name, setName] = useState(seated);
  // The table numbers a name that someone else has.
  useEffect(() => setName(seated), [seated]);
  const friends = view.phase === "lobby" || friendsAt(view).length > 0;
  /** @param {Partial<import("../ui/table-options.js").Options>} change */
  async function set(change) {
    setSent(change);
    if (change.pace && !friends) changeSettings({ pace: change.pace });
    await command("set", change);
    setSent({});
  }
  async function rename() {
    if (!name.trim() || nameFault(name) || !(await command("rename", { name: name.trim() }))) return;
    changeSettings({ name: name.trim() });
    refreshDevice();
  }
  return html`
    <${TableOptions} value=${{ ...view, ...sent }} friends=${friends} onChange=${set} />
    <${NameField} value=${name} onInput=${setName} onChange=${rename} />`;
}

/** @param {{ table: Table, open: import("./types.js").Open, onClose: () => void }} props */
export function Menu({ table, open, onClose }) {
  const { view, local } = table;
  const seated = view.seat !== null;
  /** @param {import("../ui/icon.js").IconName} icon @param {Parameters<typeof open>[0]} name */
  const item = (icon, name) =>
    html`<button type="button" class="button" onClick=${() => open(name)}><${Icon} name=${icon} />${t(name)}</button>`;
  return html`
    <${Dialog} title=${t(`game.${view.game}`)} onClose=${onClose}>
      <div class="pairs menu">
        <a class="button" href=${onSite("/")}><${Icon} name="home" />${t("home")}</a>
        ${item("tally", "hands")}
        ${item("settings", "settings")}
        <button type="button" class="button" onClick=${() => changeSettings({ sound: !settings.sound })}>
          <${Icon} name=${settings.sound ? "sound" : "mute"} />${t(settings.sound ? "menu.mute" : "menu.unmute")}
        </button>
        ${!local && item("people", "invite")}
        ${!local && seated && item("phone", "device")}
      </div>
      ${view.watchers > 0 && html`<p class="row muted"><${Icon} name="eye" />${t("menu.watchers", { n: view.watchers })}</p>`}
      ${seated && html`<${LiveOptions} table=${table} />${!(local && view.over) && item("leave", "leave")}`}
    <//>`;
}

/** @param {{ table: Table, onClose: () => void }} props */
export function LeaveDialog({ table: { id, view, command }, onClose }) {
  async function leave() {
    const navigate = navigateFromHere();
    if (!(await command("leave"))) return;
    forgetTable(id);
    navigate("/");
  }
  const inPlay = friendsAt(view).length ? "leave.friends" : "leave.alone";
  const text = view.phase === "lobby" ? "leave.lobby" : view.over ? "leave.over" : inPlay;
  return html`<${Confirm} title=${t("leave")} text=${t(text)} action=${t("leave.do")} onConfirm=${leave} onClose=${onClose} />`;
}
