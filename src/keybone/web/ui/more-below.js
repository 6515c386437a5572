// A phone shows no scroll bar, so a button says when a panel has more below.
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "./icon.js";

/** Less than this out of view is only the padding. */
const SLACK = 10;

/** It goes straight after the panel that scrolls. Its page loads `ui/more-below.css`. */
export function MoreBelow() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [more, setMore] = useState(false);
  const panel = () => /** @type {HTMLElement} */ (ref.current?.previousElementSibling);
  useLayoutEffect(() => {
    const watched = panel();
    const look = () => setMore(watched.scrollHeight - watched.scrollTop - watched.clientHeight > SLACK);
    const observer = new ResizeObserver(look);
    for (const part of [watched, ...watched.children]) observer.observe(part);
    watched.addEventListener("scroll", look);
    return () => {
      observer.disconnect();
      watched.removeEventListener("scroll", look);
    };
  }, []);
  const scroll = () => panel().scrollBy(0, 0.7 * panel().clientHeight);
  return html`
    <div ref=${ref} class="more-below">
      ${more && html`<button type="button" onClick=${scroll}><span>${t("more-below")}<${Icon} name="down" /></span></button>`}
    </div>`;
}
