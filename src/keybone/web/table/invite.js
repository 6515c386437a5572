// Links to a table: to sit, to watch, and to carry one's own seat to another device.
import { html, useState } from "../lib/html.js";
import { lazy } from "../lib/lazy.js";
import { onSite } from "../lib/site.js";
import { listOf, t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { useReply, waiting } from "../ui/reply.js";
import { ShareLink } from "../ui/share.js";

/** @typedef {import("./live.js").Table} Table */

export const assets = { texts: ["lobby"] };

const ReplaceLink = lazy(() => import("../ui/replace-link.js"));

/** A lobby stays open while its host starts again with --share, and while a tunnel comes and goes.
 * @param {import("../wire/types.js").Invite} invitation */
const mayChange = ({ watch, awaited }) => watch.local || watch.tunnel !== null || awaited.length > 0;

/** What to type to reach the home page, such as "example.org/dominoes". @param {string} invitation */
const siteOf = (invitation) => invitation.replace(/^https?:\/\/|\/t\/[^/]+$/g, "");

/** @param {{ table: Table }} props */
export function Invite({ table: { id, view } }) {
  const { reply, error } = useReply(`/api/tables/${id}/invite`, { mayChange });
  const [chosen, choose] = useState("table");
  if (!reply) return waiting(error);
  const kind = reply.table ? chosen : "watch";
  const other = kind === "table" ? "watch" : "table";
  const awaited = reply.awaited.map((/** @type {string | null} */ name) => name ?? t("banner.someone"));
  return html`
    ${awaited.length > 0 && html`<${Note} icon="clock">${t("invite.awaited", { names: listOf(awaited), n: awaited.length })}<//>`}
    <${ShareLink} key=${kind} link=${reply[kind]} label=${t(`invite.${kind}.link`)}
      hint=${t(kind === "table" && view.phase !== "lobby" ? "invite.late.hint" : `invite.${kind}.hint`)}
      message=${t(`invite.${kind}.message`, { name: t(`game.${view.game}`) })}>
      ${
        kind === "table" &&
        html`<p class="code"><small>${t("invite.code", { site: siteOf(reply.table.url) })}</small><b translate=${false}>${reply.code.replace(/^(...)/, "$1 ")}</b></p>`
      }
    <//>
    ${
      reply.table &&
      html`<button type="button" class="button" onClick=${() => choose(other)}>
        <${Icon} name=${other === "watch" ? "eye" : "people"} />${t(`invite.${other}.link`)}</button>`
    }`;
}

/** @param {{ table: Table, onClose: () => void }} props */
export const InviteDialog = ({ table, onClose }) =>
  html`<${Dialog} title=${t("invite")} onClose=${onClose}><${Invite} table=${table} /><//>`;

/** @param {{ table: Table, onClose: () => void }} props */
export function SeatLinkDialog({ table: { id, token, renew }, onClose }) {
  const { reply, error } = useReply("/api/links", { body: { path: `/t/${id}#seat=${token}` } });
  return html`
    <${Dialog} title=${t("device")} onClose=${onClose}>
      <${Note} icon="lock">${t("device.text")}<//>
      ${reply ? html`<${ShareLink} link=${reply} label=${t("device.link")} />` : waiting(error)}
      <${ReplaceLink} path=${`/api/tables/${id}`} token=${token} keep=${renew} text=${t("device.replace")} />
      <a class="button" href=${onSite("/device")}><${Icon} name="phone" />${t("device.all")}</a>
    <//>`;
}
