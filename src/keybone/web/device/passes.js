// The two things that take a player to another device: a short code, and a private link.
import { api } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { refreshDevice } from "../lib/player.js";
import { t } from "../lib/text.js";
import { Switch } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { ShareLink } from "../ui/share.js";
import { Fault, useTask } from "../ui/task.js";

/** @typedef {import("../ui/share.js").Link} Link */
/** @typedef {{ code: string, link: Link, ends: number }} Code `ends` is in milliseconds, by this device's clock */

/** @param {{ pass: Code }} props */
function LiveCode({ pass: { code, link, ends } }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.round((ends - Date.now()) / 1000);
  if (left <= 0) return html`<${Note} icon="clock">${t("devices.code.expired")}<//>`;
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const address = link.url.replace(/^https?:\/\/|#.*/g, "");
  return html`
    <div class="device-code">
      <div>
        <b translate=${false}>${code.replace(/^(....)/, "$1 ")}</b>
        <p class="row centred muted" role="timer"><${Icon} name="clock" />${t("devices.code.left", { time })}</p>
      </div>
      ${!link.local && html`<img class="qr" src=${link.qr} alt=${t("share.qr")} />`}
    </div>
    <p class="device-address">${t(link.local ? "devices.code.local" : "devices.code.text", { address })}</p>
    <${Note} icon="lock">${t("devices.code.private")}<//>`;
}

/** @param {{ onClose: () => void }} props */
export function CodeDialog({ onClose }) {
  const [pass, setPass] = useState(/** @type {Code | null} */ (null));
  async function ask() {
    // Asking ends the last code, even if no reply comes.
    setPass(null);
    const { code, link, seconds } = await api("POST", "/api/me/code");
    setPass({ code, link, ends: Date.now() + seconds * 1000 });
  }
  const { run, error } = useTask(ask);
  return html`
    <${Dialog} title=${t("devices.code")} onClose=${onClose}>
      ${pass ? html`<${LiveCode} pass=${pass} />` : !error && html`<p class="muted">${t("loading")}</p>`}
      <${Fault} error=${error} />
      <button type="button" class="button" data-once onClick=${() => run(ask)}>${t("devices.code.again")}</button>
    <//>`;
}

/** @param {{ me: import("../wire/types.js").Me, onClose: () => void }} props */
export function LinkDialog({ me, onClose }) {
  const [link, setLink] = useState(/** @type {Link | null} */ (null));
  const [signOut, setSignOut] = useState(false);
  const { run, busy, error } = useTask();
  async function make() {
    setLink(await api("POST", "/api/me/link", { body: { sign_out: signOut } }).finally(refreshDevice));
  }
  const made = html`
    <${Note} icon="lock">${t("devices.link.keep")}<//>
    ${signOut && html`<p role="status">${t("devices.link.signed-out")}</p>`}
    <${ShareLink} link=${link} label=${t("devices.link")} own />`;
  const asking = html`
    <p>${t(me.has_link ? "devices.link.old" : "devices.link.text")}</p>
    <${Switch} label=${t("devices.link.sign-out")} hint=${t("devices.link.sign-out.hint")} checked=${signOut} disabled=${busy} onChange=${setSignOut} />
    <${Fault} error=${error} />
    <button type="button" class="button primary big" onClick=${() => run(make)}>${t(me.has_link ? "replace" : "devices.link.make")}</button>`;
  return html`<${Dialog} title=${t("devices.link")} onClose=${onClose}>${link ? made : asking}<//>`;
}
