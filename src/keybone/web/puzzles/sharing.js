// A line about a puzzle, to send to a friend. It names no tile, theme or level.
import { api } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { ShareText } from "../ui/share-text.js";

/** This page's own address for a path, until a server names one that friends can open. @param {string} path */
function useLink(path) {
  const [link, setLink] = useState({ url: location.origin + onSite(path), local: false });
  useEffect(() => {
    if (HAS_SERVER) api("POST", "/api/links", { body: { path } }).then(setLink, () => {});
  }, [path]);
  return link;
}

/** @param {{ words: string, path: string, onClose: () => void }} props */
function ShareDialog({ words, path, onClose }) {
  const { url, local } = useLink(path);
  return html`
    <${Dialog} title=${t("puzzle.share")} onClose=${onClose}>
      <p class="muted">${t("puzzle.share.note")}</p>
      ${local && html`<${Note}>${t("share.local")}<//>`}
      <${ShareText} text=${`${words} ${url}`} label=${t("puzzle.share.text")} rows=${5} />
    <//>`;
}

/** @param {{ words: string, path: string, worded?: boolean }} props */
export function ShareButton({ words, path, worded }) {
  const [open, setOpen] = useState(false);
  const show = () => setOpen(true);
  return html`
    ${
      worded
        ? html`<button type="button" class="button" onClick=${show}><${Icon} name="share" />${t("share.send")}</button>`
        : html`<${IconButton} icon="share" label=${t("puzzle.share")} onClick=${show} />`
    }
    ${open && html`<${ShareDialog} words=${words} path=${path} onClose=${() => setOpen(false)} />`}`;
}
