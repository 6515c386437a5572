// Passing messages: `notify` shows and speaks one, `announce` only speaks it.
import { html, useEffect, useLayoutEffect, useState } from "../lib/html.js";
import { Icon } from "./icon.js";

const SHOWN_FOR = 5000;
const SPOKEN_KEPT = 24;

/** @param {string} text */
export const notify = (text) => dispatchEvent(new CustomEvent("notice", { detail: text }));

/** Takes this message away, if it is the one on show. @param {string} text */
export const withdraw = (text) => dispatchEvent(new CustomEvent("notice-withdrawn", { detail: text }));

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("spoken");
  // A new element for each message, so that a repeated one is read again.
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.childElementCount > SPOKEN_KEPT) log.firstElementChild?.remove();
}

/** As a popover it shows above an open dialog too. @param {HTMLElement | null} element */
function raise(element) {
  if (element?.isConnected) element.showPopover?.();
}

export function Notices() {
  const [notice, setNotice] = useState(/** @type {{ text: string } | null} */ (null));
  useLayoutEffect(() => {
    /** @param {Event} event */
    const show = (event) => setNotice({ text: /** @type {CustomEvent} */ (event).detail });
    /** @param {Event} event */
    const hide = (event) =>
      setNotice((shown) => (shown?.text === /** @type {CustomEvent} */ (event).detail ? null : shown));
    addEventListener("notice", show);
    addEventListener("notice-withdrawn", hide);
    return () => {
      removeEventListener("notice", show);
      removeEventListener("notice-withdrawn", hide);
    };
  }, []);
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(null), SHOWN_FOR);
    return () => timer && clearTimeout(timer);
  }, [notice]);
  return html`
    <div role="status">${notice && html`<p key=${notice} class="notice" popover="manual" ref=${raise}>${notice.text}</p>`}</div>
    <div id="spoken" class="unseen" role="log" aria-live="polite" aria-relevant="additions"></div>`;
}

/** A message that stays in the page for as long as it is true.
 * @param {{ icon?: import("./icon.js").IconName, children: import("../lib/html.js").Children }} props */
export const Note = ({ icon = "warning", children }) =>
  html`<div class="note" role="status"><${Icon} name=${icon} /><div>${children}</div></div>`;
