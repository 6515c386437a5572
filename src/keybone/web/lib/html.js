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

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode} */
export const html = /** @type {any} */ (htm.bind(h));

/** Joins the class names that are not false or empty. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
