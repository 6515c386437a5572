// /tournament: the tournaments of this device and its player, and the way to a new one.
import { html, useState } from "../lib/html.js";
import { refreshDevice, useDevice } from "../lib/player.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Confirm } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { useTask } from "../ui/task.js";
import { listedText } from "./listing.js";
import { forgetDesk, savedDesks } from "./saved.js";
import { DeskFault, persist } from "./sending.js";

/** @typedef {import("./saved.js").Listed} Listed */

/** @param {{ listed: Listed, onServer: boolean, onClose: () => void }} props */
function Removing({ listed: { tournament, name }, onServer, onClose }) {
  const task = useTask();
  async function remove() {
    if (onServer) await persist("DELETE", `/api/me/tournaments/${tournament}`);
    forgetDesk(tournament);
    await refreshDevice();
    onClose();
  }
  return html`
    <${Confirm} title=${t("desk.remove", { name })} text=${t("desk.remove.text")} action=${t("remove")} onConfirm=${() => task.run(remove)} onClose=${onClose}>
      <${DeskFault} error=${task.error} />
    <//>`;
}

export function Start() {
  const theirs = useDevice()?.me?.tournaments ?? [];
  const [removing, setRemoving] = useState(/** @type {Listed | null} */ (null));
  /** @param {Listed} listed */
  const onServer = ({ tournament }) => theirs.some((each) => each.tournament === tournament);
  const here = Object.values(savedDesks()).flatMap(({ listed }) =>
    listed && !onServer(listed) ? [listed] : [],
  );
  const all = [...theirs, ...here].sort((a, b) => b.at - a.at);
  /** @param {Listed} listed */
  const row = (listed) => html`
    <li key=${listed.tournament}>
      <a href=${onSite(`/tournament/${listed.tournament}`)}><b>${listed.name} </b><small>${listedText(listed)}</small></a>
      <${IconButton} icon="trash" label=${`${t("remove")}: ${listed.name}`} onClick=${() => setRemoving(listed)} />
    </li>`;
  return html`
    <${TopBar} title=${t("desk.list")} back="/" />
    <main class="page">
      <p class="muted">${t("desk.intro")}</p>
      <a class="button primary big" href=${onSite("/tournament/new")}><${Icon} name="plus" />${t("desk.new")}</a>
      ${
        all.length
          ? html`<ul class="card divided desk-list">${all.map(row)}</ul>`
          : html`<ol class="card desk-how">${["roster", "tables", "hall"].map((step) => html`<li>${t(`desk.how.${step}`)}</li>`)}</ol>`
      }
      ${removing && html`<${Removing} listed=${removing} onServer=${onServer(removing)} onClose=${() => setRemoving(null)} />`}
    </main>`;
}
