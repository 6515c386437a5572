// /device: who is playing on this device, and the ways to take a player to another or bring one here.
import { html, useState } from "../lib/html.js";
import { cookiesBlocked, refreshDevice, useDevice } from "../lib/player.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Loading, NotFound } from "../ui/problem.js";
import { useTask } from "../ui/task.js";
import { Arrive } from "./arrive.js";
import { CodeDialog, LinkDialog } from "./passes.js";
import { People } from "./people.js";

export const assets = { texts: ["device"], styles: ["device/device.css"] };

/** @param {{ me: import("../wire/types.js").Me, others: import("../wire/types.js").Who[] }} props */
function Player({ me, others }) {
  // A dialog is about one person, and closes if another tab switches.
  const [opened, setOpened] = useState({ dialog: "", player: "" });
  const open = (/** @type {string} */ dialog) => setOpened({ dialog, player: me.player });
  const dialog = opened.player === me.player && opened.dialog;
  return html`
    <${People} me=${me} others=${others} onLink=${() => open("link")} />
    <section class="card stack">
      <div><h2>${t("devices.go")}</h2><p class="muted">${t("devices.go.text")}</p></div>
      <div class="row fill">
        <button type="button" class="button primary" onClick=${() => open("code")}><${Icon} name="phone" />${t("devices.code.get")}</button>
        <button type="button" class="button" onClick=${() => open("link")}><${Icon} name="lock" />${t("devices.link")}</button>
      </div>
    </section>
    ${dialog && html`<${dialog === "code" ? CodeDialog : LinkDialog} me=${me} onClose=${() => open("")} />`}`;
}

function Unknown() {
  const { run, busy } = useTask(refreshDevice);
  if (busy) return html`<${Loading} />`;
  return html`
    <${Note} icon="offline">${t("error.offline")}<//>
    <button type="button" class="button" onClick=${() => run(refreshDevice)}>${t("retry")}</button>`;
}

/** @param {{ parts: string[] }} props */
export default function DevicePage({ parts }) {
  const device = useDevice();
  if (parts.length > 1) return html`<${NotFound} />`;
  const nobody = cookiesBlocked()
    ? html`<${Note}>${t("error.no-cookies")}<//>`
    : html`<p class="muted">${t("devices.nobody")}</p>`;
  return html`
    <${TopBar} title=${t("devices")} />
    <main class="page device-page">
      ${device ? (device.me ? html`<${Player} ...${device} />` : nobody) : html`<${Unknown} />`}
      <${Arrive} device=${device} />
    </main>`;
}
