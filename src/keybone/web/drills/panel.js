// What stands beside the rack in a drill: a panel, and one button that does whatever comes next.
import { useRoomAtTable } from "../coach/spacing.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Ends } from "../scene/prompt.js";
import { MoreBelow } from "../ui/more-below.js";

/** @typedef {import("../lib/html.js").Children} Children */
/** With a `form`, it sends that. @typedef {{ label: string, onClick?: () => void, form?: string, quiet?: boolean }} Action */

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
        <div key=${stage} class="drill-body" data-stage=${stage} tabindex=${stage === "proving" ? 0 : undefined}>${children}</div>
        ${stage === "proving" && html`<${MoreBelow} />`}
      </section>
      ${ends && html`<${Ends} ends=${ends} />`}
      <div class="prompt-action">
        <button ref=${button} type=${form ? "submit" : "button"} form=${form} class="button drill-action ${quiet ? "" : "primary"}"
          onClick=${act}>${label}</button>
      </div>
      ${tools}
    </div>`;
}
