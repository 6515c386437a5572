// The people who share this device.

import { errorText } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { alike, nameFault, tidyName } from "../lib/names.js";
import { changeDevice } from "../lib/player.js";
import { t } from "../lib/text.js";
import { openAll } from "../sheet/sync.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { Disc } from "../ui/disc.js";
import { Icon } from "../ui/icon.js";
import { NameField } from "../ui/name-field.js";
import { Note, notify } from "../ui/notices.js";
import { Fault, useTask } from "../ui/task.js";

/** @typedef {import("../wire/types.js").Who} Who */
/** @typedef {import("../wire/types.js").Me} Me */

/** A sheet goes to whoever is here when it reaches the server, so any that waits is sent before that changes.
 * @type {typeof changeDevice} */
export const changePerson = (method, path, body) => changeDevice(method, path, body, openAll);

/** @param {Who} who */
export const nameOf = (who) => who.name ?? t("devices.unnamed");

/** @param {{ who: Who, title?: string, hint?: string }} props */
export const Person = ({ who, title = nameOf(who), hint }) => html`
  <div class="device-person">
    <${Disc} name=${who.name} colour=${who.colour} />
    <div><b>${title}</b>${hint && html`<small>${hint}</small>`}</div>
  </div>`;

/** @param {{ here: Who[], onClose: () => void }} props */
function AddDialog({ here, onClose }) {
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState(false);
  const { run, error } = useTask();
  const name = tidyName(typed);
  const taken = here.some((who) => alike(who.name ?? "", name));
  const unclear = name ? taken && "devices.add.taken" : "devices.add.blank";
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    setTried(Boolean(unclear));
    if (unclear || nameFault(typed)) return;
    run(async () => {
      await changePerson("POST", "players", { name });
      notify(t("devices.switched", { name }));
      onClose();
    });
  }
  return html`
    <${Dialog} title=${t("devices.add")} onClose=${onClose}>
      <p>${t("devices.add.text")}</p>
      <form class="stack" onSubmit=${add}>
        <${NameField} label=${t("devices.add.name")} value=${typed} onInput=${setTyped} autofocus autocomplete="off"
          enterkeyhint="go" error=${tried && unclear ? t(unclear) : error && errorText(error)} />
        <button type="submit" class="button primary big">${t("devices.add.do")}</button>
      </form>
    <//>`;
}

/** @param {{ me: Me, onLink: () => void, onClose: () => void }} props */
function TakeOffDialog({ me, onLink, onClose }) {
  const { run, error } = useTask();
  function makeLink() {
    onClose();
    onLink();
  }
  async function takeOff() {
    await changePerson("DELETE", "device");
    notify(t("devices.off.done", { name: nameOf(me) }));
  }
  return html`
    <${Confirm} title=${t("devices.off.ask")} text=${t("devices.off.text", { name: nameOf(me) })} action=${t("devices.off.do")}
      onConfirm=${() => run(takeOff)} onClose=${onClose}>
      <${Note}>${t(me.has_link ? "devices.off.link" : "devices.off.no-link")}<//>
      ${!me.has_link && html`<button type="button" class="button" onClick=${makeLink}><${Icon} name="lock" />${t("devices.off.make")}</button>`}
      <${Fault} error=${error} />
    <//>`;
}

/** @param {{ me: Me, others: Who[], onLink: () => void }} props */
export function People({ me, others, onLink }) {
  const [adding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState("");
  const { run, error } = useTask();
  /** @param {Who} who */
  async function switchTo(who) {
    await changePerson("PUT", "device", { player: who.player });
    notify(t("devices.switched", { name: nameOf(who) }));
  }
  // With no keys, the focus stays on the row that was tapped, which then holds the way back.
  return html`
    <section class="card stack device-people">
      <h2>${t("devices.people")}</h2>
      <ul class="divided">
        <li><${Person} who=${me} hint=${t("devices.present")} /></li>
        ${others.map(
          (who) => html`
            <li>
              <${Person} who=${who} />
              <button type="button" class="button" data-once aria-label=${`${t("devices.switch")}: ${nameOf(who)}`}
                onClick=${() => run(() => switchTo(who))}>${t("devices.switch")}</button>
            </li>`,
        )}
      </ul>
      <${Fault} error=${error} />
      <div class="row fill">
        <button type="button" class="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />${t("devices.add")}</button>
        <button type="button" class="button" onClick=${() => setLeaving(me.player)}><${Icon} name="leave" />${t("devices.off")}</button>
      </div>
      ${adding && html`<${AddDialog} here=${[me, ...others]} onClose=${() => setAdding(false)} />`}
      ${leaving === me.player && html`<${TakeOffDialog} me=${me} onLink=${onLink} onClose=${() => setLeaving("")} />`}
    </section>`;
}
