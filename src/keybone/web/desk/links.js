// The links that the desk hands out: to the TV, to a helper, and to each table's sheet.
import { html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { titleOf } from "../tournament/words.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import ReplaceLink from "../ui/replace-link.js";
import { useReply, waiting } from "../ui/reply.js";
import { flag, ShareLink } from "../ui/share.js";
import { Score } from "./score.js";

/** @typedef {import("./sending.js").Desk} Desk */
/** @typedef {import("../wire/types.js").Link} Link */

/** The desk stays open while Keybone is started again with --lan, and while a tunnel comes and goes.
 * @param {{ link: Link }} invitation */
const mayChange = ({ link }) => link.local || link.tunnel !== null;

/** Whoever is to open it is in the same room. @param {Parameters<typeof ShareLink>[0]} props */
function HallLink(props) {
  const fix = html`${t("desk.local.near")} ${flag("--lan")}<small>${t("desk.local.far")} ${flag("--share")}</small>`;
  return html`<${ShareLink} ...${props} fix=${fix} />`;
}

/** @param {{ desk: Desk }} props */
function Television({ desk: { id, token, view } }) {
  const { reply, error } = useReply(`/api/tournaments/${id}/invite`, { token, mayChange });
  if (!reply) return waiting(error);
  return html`
    ${
      !reply.link.local &&
      html`
        <ol class="desk-code">
          <li><span>${t("desk.tv.open")} </span><b translate=${false}>${reply.short.replace(/^https?:\/\//, "")}</b></li>
          <li><span>${t("desk.tv.code")} </span><b translate=${false} data-code>${reply.code.replace(/^(...)/, "$1 ")}</b></li>
        </ol>`
    }
    <${HallLink} link=${reply.link} label=${t("desk.tv.link")} hint=${t("desk.tv.hint")} message=${titleOf(view)} />
    <a class="button" href=${onSite(`/tv/${view.watch}`)} target="_blank" rel="noopener"><${Icon} name="eye" />${t("desk.tv.here")}</a>`;
}

/** @param {{ desk: Desk, keep: (token: string) => void, onClose: () => void }} props */
function HelperDialog({ desk: { id, token }, keep, onClose }) {
  const { reply, error } = useReply("/api/links", { body: { path: `/tournament/${id}#key=${token}` } });
  return html`
    <${Dialog} title=${t("desk.helper")} onClose=${onClose}>
      <${Note} icon="lock">${t("desk.helper.private")}<//>
      ${reply ? html`<${HallLink} link=${reply} label=${t("desk.helper.link")} />` : waiting(error)}
      <${ReplaceLink} path=${`/api/tournaments/${id}`} token=${token} keep=${keep} text=${t("desk.helper.replace")} />
    <//>`;
}

/** The private link is behind a tap, since the laptop's screen faces a queue.
 * @param {{ desk: Desk, keep: (token: string) => void }} props */
export function Links({ desk, keep }) {
  const [sharing, setSharing] = useState(false);
  return html`
    <div class="desk-columns">
      <section class="card stack"><h2>${t("desk.tv")}</h2><${Television} desk=${desk} /></section>
      <section class="card stack">
        <h2>${t("desk.helper")}</h2>
        <p>${t("desk.helper.text")}</p>
        <button type="button" class="button" onClick=${() => setSharing(true)}><${Icon} name="lock" />${t("desk.helper.show")}</button>
      </section>
    </div>
    ${sharing && html`<${HelperDialog} desk=${desk} keep=${keep} onClose=${() => setSharing(false)} />`}`;
}

/** @param {{ desk: Desk, number: number, at: number, onClose: () => void }} props */
export function TableLinkDialog({ desk: { id, token, view }, number, at, onClose }) {
  const { reply, error } = useReply(`/api/tournaments/${id}/rounds/${number}/links`, {
    token,
    body: { table: at },
  });
  /** @type {Link | undefined} */
  const link = reply?.tables[0];
  return html`
    <${Dialog} title=${t("desk.qr.title", { at })} onClose=${onClose}>
      <${Score} view=${view} table=${view.rounds[number - 1].tables[at - 1]} />
      ${
        link
          ? html`
            <div class="desk-qr"><${HallLink} link=${link} label=${t("desk.qr.link")} hint=${t("desk.qr.hint")} /></div>
            <a class="button" href=${onSite(`/at/${view.watch}/${number}/${at}${new URL(link.url).hash}`)}><${Icon} name="tally" />${t("desk.qr.here")}</a>`
          : waiting(error)
      }
    <//>`;
}
