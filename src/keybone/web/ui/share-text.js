// Words to paste into a chat.
import { html, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "./icon.js";
import { copyFrom } from "./share.js";

/** Closing the share sheet rejects, which is no fault. @param {{ data: ShareData }} props */
export const Send = ({ data }) =>
  navigator.canShare?.(data) &&
  html`
    <button type="button" class="button" onClick=${() => navigator.share(data).catch(() => {})}>
      <${Icon} name="share" />${t("share.send")}
    </button>`;

/** @param {{ text: string, label: string, rows: number }} props */
export function ShareText({ text, label, rows }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [copied, setCopied] = useState("");
  const copy = async () => box.current && setCopied((await copyFrom(box.current)) ? text : "");
  return html`
    <textarea ref=${box} class="input shared-text" readonly rows=${rows} aria-label=${label} value=${text} />
    <div class="row fill">
      <button type="button" class="button primary" aria-live="polite" onClick=${copy}>
        <${Icon} name=${copied === text ? "check" : "copy"} />${t(copied === text ? "share.copied" : "share.copy.text")}
      </button>
      <${Send} data=${{ text }} />
    </div>`;
}
