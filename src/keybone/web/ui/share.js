import { html, useEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "./icon.js";
import { Note } from "./notices.js";

/** @typedef {import("../wire/types.js").Link} Link */
/** @typedef {import("../lib/html.js").Children} Children */

/** Plain http has no clipboard API, so the old way comes second. @param {HTMLInputElement | HTMLTextAreaElement} input */
export async function copyFrom(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}

/** @param {string} name one of the command's options */
export const flag = (name) => html`<code translate=${false}>${name}</code>`;

/** What to do about a link that cannot leave this computer. @param {{ link: Link, own?: boolean, fix?: Children }} props */
function NextStep({ link, own, fix }) {
  const step = {
    none:
      fix ??
      html`${t("share.local.fix")} ${flag("--share")}<small>${t("share.local.kept")} ${t("share.local.near")} ${flag("--lan")}</small>`,
    running: t("share.local.wait"),
    stopped: html`${t("share.local.again")} ${flag("--share")}<small>${t("share.local.kept")} ${t("share.local.resend")}</small>`,
  }[link.tunnel ?? "none"];
  return html`<${Note}><b>${t(own || fix ? "share.local.own" : "share.local")}</b> ${step}<//>`;
}

/**
 * A link to hand to someone: copy it, share it or scan it. `message` goes with it into a chat. One that is
 * `own` is for the reader's other devices. One that is not for friends has its own `fix` for being local.
 * @param {{ link: Link, label: string, hint?: string, message?: string, own?: boolean, fix?: Children,
 *   children?: Children }} props
 */
export function ShareLink({ link, label, hint, message, own, fix, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 2500) : 0;
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async () => input.current && setCopied(await copyFrom(input.current));
  // Closing the share sheet rejects, which is no fault.
  const share = () => navigator.share({ url: link.url, text: message }).catch(() => {});
  return html`
    <div class="share stack">
      ${link.local && html`<${NextStep} link=${link} own=${own} fix=${fix} />`}
      <div class="row fill">
        <button type="button" class=${link.local ? "button" : "button primary"} aria-live="polite" onClick=${copy}>
          <${Icon} name=${copied ? "check" : "copy"} />${t(copied ? "share.copied" : "share.copy")}
        </button>
        ${!link.local && "share" in navigator && html`<button type="button" class="button" onClick=${share}><${Icon} name="share" />${t("share.send")}</button>`}
      </div>
      <input ref=${input} class="input" readonly aria-label=${label} value=${link.url} onFocus=${() => input.current?.select()} />
      ${hint && !link.local && html`<p class="muted">${hint}</p>`}
      ${!link.local && html`<img class="qr" src=${link.qr} alt=${t("share.qr")} />`}
      ${children}
    </div>`;
}
