// The one place that names the vendored libraries.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export {
  useEffect,
  useErrorBoundary,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../vendor/hooks.js";
export { Fragment, render } from "../vendor/preact.js";

/** @typedef {import("preact").ComponentChildren} Children */

// A browser's translator swaps text nodes for its own, and Preact would go on updating the ones that are no longer
// shown. So Preact is given none: each text is an element's `textContent`, which replaces whatever is there.

/** @param {unknown} child */
const isText = (child) => typeof child === "string" || typeof child === "number";

/** Text that stands beside elements gets one of its own, which takes no part in the layout.
 * @param {any} child @returns {any} */
function boxed(child) {
  if (Array.isArray(child)) return child.map(boxed);
  if (child === "") return null;
  return isText(child) ? h("plain-text", { textContent: child, "data-space": child === " " || null }) : child;
}

/** @param {any} type @param {any} props @param {any[]} children */
function element(type, props, ...children) {
  if (typeof type !== "string") return h(type, props, ...children);
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  if (!shown.length || !shown.every(isText)) return h(type, props, ...boxed(children));
  const textContent = shown.join("");
  // In SVG, Preact sets attributes only.
  const ref = (/** @type {Element | null} */ node) => void Object.assign(node ?? {}, { textContent });
  return h(type, type === "text" ? { ...props, ref } : { ...props, textContent });
}

const build = /** @type {any} */ (htm.bind(element));

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode} */
export const html = (strings, ...values) => boxed(build(strings, ...values));

/** Joins the class names that are not false or empty. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
