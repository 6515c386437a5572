// What stands beside the rack in a drill: a panel, and one button that does whatever comes next.
import { useRoomAtTable } from "../coach/spacing.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Ends } from "../scene/prompt.js";
import { Icon } from "../ui/icon.js";

/** @typedef {import("../lib/html.js").Children} Children */
/** With a `form`, it sends that. @typedef {{ label: string, onClick?: () => void, form?: string, quiet?: boolean }} Action */

/** Less than this out of view is only the padding. */
const SLACK = 10;

/** A phone shows no scroll bar, so a button says when there is more below.
 * @param {{ stage: string, children: Children }} props */
function Body({ stage, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [more, setMore] = useState(false);
  useLayoutEffect(() => {
    const body = /** @type {HTMLElement} */ (ref.current);
    const look = () => setMore(body.scrollHeight - body.scrollTop - body.clientHeight > SLACK);
    const observer = new ResizeObserver(look);
    for (const part of [body, ...body.children]) observer.observe(part);
    body.addEventListener("scroll", look);
    return () => observer.disconnect();
  }, []);
  const scroll = () => ref.current?.scrollBy(0, 0.7 * ref.current.clientHeight);
  return html`
    <div ref=${ref} class="drill-body" data-stage=${stage} tabindex=${stage === "proving" ? 0 : undefined}>${children}</div>
    ${
      more &&
      stage === "proving" &&
      html`<div class="drill-more"><button type="button" onClick=${scroll}><span>${t("drill.more")}<${Icon} name="next" /></span></button></div>`
    }`;
}

/**
 * @param {object} props
 * @param {number[] | null} props.ends
 * @param {Action} props.action
 * @param {"watching" | "asking" | "proving"} props.stage
 * @param {Children} props.tools more buttons
 * @param {Children} props.children
 */
export function Panel({ ends, action: { label, onClick, form, quiet }, stage, tools, children }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  // The option that had the focus has just gone.
  useLayoutEffect(() => {
    if (stage === "proving") button.current?.focus({ preventScroll: true });
  }, [stage]);
  /** The button may become a form's before the browser has finished with this click. @param {Event} event */
  function act(event) {
    if (onClick) event.preventDefault();
    onClick?.();
  }
  return html`
    <div class="prompt">
      <section ref=${useRoomAtTable()} class="help-panel" aria-label=${t("drill.panel")}>
        <${Body} key=${stage} stage=${stage}>${children}<//>
      </section>
      ${ends && html`<${Ends} ends=${ends} />`}
      <div class="prompt-action">
        <button ref=${button} type=${form ? "submit" : "button"} form=${form} class="button drill-action ${quiet ? "" : "primary"}"
          onClick=${act}>${label}</button>
      </div>
      ${tools}
    </div>`;
}
