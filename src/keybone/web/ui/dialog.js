import { html, useId, useLayoutEffect, useRef } from "../lib/html.js";
import { useBackToClose } from "../lib/router.js";
import { t } from "../lib/text.js";
import { IconButton } from "./icon.js";

/** Chromium gives a field the focus back without its caret, and it then takes no typing. */
function restoreCaret() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/**
 * A modal dialog, open for as long as it is drawn: a sheet from the bottom on a phone.
 * @param {{ title: string, onClose: () => void, children: import("../lib/html.js").Children }} props
 */
export function Dialog({ title, onClose, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it is removed returns the focus to whatever opened it.
    return () => {
      dialog?.close();
      restoreCaret();
    };
  }, []);
  /** @param {Event} event */
  const closeFromOutside = (event) => event.target === ref.current && onClose();
  // Escape and Android's back gesture close it natively. Our own closing is heard only after it has gone.
  const closed = () => ref.current?.isConnected && onClose();
  return html`
    <dialog ref=${ref} class="dialog" aria-labelledby=${id} onClose=${closed} onClick=${closeFromOutside}>
      <header>
        <h2 id=${id}>${title}</h2>
        <${IconButton} icon="close" label=${t("close")} onClick=${onClose} />
      </header>
      <div class="dialog-body stack" tabindex="0" role="group" aria-labelledby=${id}>${children}</div>
    </dialog>`;
}

/** Asks before something that cannot be undone.
 * @param {{ title: string, text: string, action: string, onConfirm: () => void, onClose: () => void,
 *   children?: import("../lib/html.js").Children }} props */
export const Confirm = ({ title, text, action, onConfirm, onClose, children }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <p>${text}</p>
    ${children}
    <div class="row fill">
      <button type="button" class="button" onClick=${onClose}>${t("cancel")}</button>
      <button type="button" class="button danger" onClick=${onConfirm}>${action}</button>
    </div>
  <//>`;

export const ReloadButton = () =>
  html`<button type="button" class="button primary" onClick=${() => location.reload()}>${t("retry")}</button>`;

/** Stands in for what a dialog holds, if its files did not arrive. A browser asks for those again only after a reload. */
export const Unloaded = () => html`<p>${t("unreachable.text")}</p><${ReloadButton} />`;

/** The same for a whole dialog. @param {{ onClose: () => void }} props */
export const UnloadedDialog = ({ onClose }) =>
  html`<${Dialog} title=${t("unreachable.title")} onClose=${onClose}><${Unloaded} /><//>`;
