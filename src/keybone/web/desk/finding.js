// Finding one's way in a long list.
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";

const AT_FIRST = 64;

/** @param {{ label: string, value: string, onInput: (value: string) => void, onEnter?: () => void }} props */
export function Search({ onEnter, ...field }) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onEnter?.();
  }
  return html`
    <form class="desk-search" role="search" onSubmit=${submit}>
      <${Field} type="search" autocomplete="off" placeholder=${field.label} ...${field} />
    </form>`;
}

/** Draws only the first of many, until all are asked for.
 * @template T @param {{ items: T[], draw: (item: T) => unknown, kind: string }} props */
export function Found({ items, draw, kind }) {
  const [all, showAll] = useState(false);
  if (!items.length) return html`<p class="muted" role="status">${t("desk.none-found")}</p>`;
  return html`
    <ul class=${kind}>${(all ? items : items.slice(0, AT_FIRST)).map(draw)}</ul>
    ${!all && items.length > AT_FIRST && html`<button type="button" class="button" onClick=${() => showAll(true)}>${t("desk.show-all", { n: items.length })}</button>`}`;
}
