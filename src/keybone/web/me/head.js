// Who the player is, and the way to change that.
import { errorText } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { nameFault, tidyName } from "../lib/names.js";
import { changeMe } from "../lib/player.js";
import { t } from "../lib/text.js";
import { Choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Disc } from "../ui/disc.js";
import { Fitted } from "../ui/fitted.js";
import { IconButton } from "../ui/icon.js";
import { NameField } from "../ui/name-field.js";
import { COLOURS } from "../wire/constants.js";

/** @typedef {import("../wire/types.js").Me} Me */

/** @param {{ me: Me, onClose: () => void }} props */
function Editing({ me, onClose }) {
  const [seen] = useState(me);
  const [name, setName] = useState(me.name ?? "");
  const [colour, setColour] = useState(me.colour);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    if (nameFault(name)) return;
    // Only what was changed here, since the rest may have been changed on another device.
    const changes = {
      ...(tidyName(name) !== (seen.name ?? "") && { name: tidyName(name) }),
      ...(colour !== seen.colour && { colour }),
    };
    changeMe(changes).then(onClose, setError);
  }
  const options = Array.from({ length: COLOURS }, (_, value) => ({
    value,
    label: html`<${Disc} name=${tidyName(name)} colour=${value} /><span class="unseen">${t(`me.colour.${value}`)}</span>`,
  }));
  return html`
    <${Dialog} title=${t("me.edit")} onClose=${onClose}>
      <form class="stack me-editing" onSubmit=${save}>
        <${NameField} value=${name} onInput=${setName} />
        <${Choice} label=${t("me.colour")} value=${colour} options=${options} onChange=${setColour} />
        <small>${t("me.edit.note")}</small>
        ${error && html`<p class="error" role="alert">${errorText(error)}</p>`}
        <button class="button big primary">${t("sheet.save")}</button>
      </form>
    <//>`;
}

/** @param {{ me: Me, children: import("../lib/html.js").Children }} props */
export function Head({ me, children }) {
  const [editing, setEditing] = useState(false);
  return html`
    <section class="me-head">
      <${Disc} name=${me.name} colour=${me.colour} />
      <h2><${Fitted} text=${me.name ?? t("me.no-name")} bold /></h2>
      <${IconButton} icon="edit" label=${t("me.edit")} onClick=${() => setEditing(true)} />
      ${children}
      ${editing && html`<${Editing} me=${me} onClose=${() => setEditing(false)} />`}
    </section>`;
}
