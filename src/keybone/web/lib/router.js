// Plain <a href> links move between pages without a reload; so does `navigate`.
//
// So that Back closes a dialog, opening one adds a step to the history at the same address. The step stays when
// the dialog is closed in another way, since taking it out would race with what comes next. Back then skips it.
import { useEffect, useLayoutEffect, useRef } from "./html.js";
import { appPath, onSite } from "./site.js";

/** How to close each open dialog, the topmost last. @type {{ current: () => void }[]} */
const dialogs = [];
/** The address of the dialog's step, while the history is on it. */
let step = "";

function noteStep() {
  step = history.state?.layer === "dialog" ? location.href : "";
}

/** Names this stay on this page. It is the same after a reload or a Back to here, and new on a link to here. */
export function currentVisit() {
  if (!history.state?.visit) history.replaceState({ ...history.state, visit: Math.random() }, "");
  return history.state.visit;
}

function addStep() {
  if (!step) {
    const state = { ...history.state, visit: currentVisit() };
    history.replaceState({ ...state, layer: "page" }, "");
    history.pushState({ ...state, layer: "dialog" }, "");
  }
  noteStep();
}

function leaveStep() {
  const left = step;
  noteStep();
  if (!left || history.state?.layer !== "page" || appPath(new URL(left)) !== appPath(location)) return;
  if (!dialogs.length) return history.back();
  history.replaceState(history.state, "", left);
  if (dialogs.length > 1) addStep();
  dialogs.at(-1)?.current();
}

/** While the component is drawn, Back calls `close` and stays on the page. @param {() => void} close */
export function useBackToClose(close) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    dialogs.push(latest);
    addStep();
    return () => dialogs.splice(dialogs.indexOf(latest), 1);
  }, []);
}

/** @param {string} to one of the app's paths @param {{ replace?: boolean }} options */
export const navigate = (to, { replace = false } = {}) => go(onSite(to), replace);

/** Gives a function that says, at the end of slow work, whether the reader is still on this page. */
export function markHere() {
  const here = appPath(location);
  return () => appPath(location) === here;
}

/** A `navigate` for the end of slow work. It does nothing once the reader has gone to another page.
 * @returns {typeof navigate} */
export function navigateFromHere() {
  const stillHere = markHere();
  return (to, options) => (stillHere() ? navigate(to, options) : undefined);
}

/** @param {string} address @param {boolean} replace */
function go(address, replace) {
  const onStep = step;
  step = "";
  if (replace && onStep) {
    addEventListener("popstate", () => go(address, replace), { once: true });
    return history.back();
  }
  if (replace) history.replaceState({ from: history.state?.from }, "", address);
  else history[onStep ? "replaceState" : "pushState"]({ from: location.pathname }, "", address);
  dispatchEvent(new Event("routechange"));
}

/** Goes back if that leads to one of our pages, and otherwise to `fallback`. @param {string} fallback */
export function goBack(fallback) {
  if (!history.state?.from) return navigate(fallback, { replace: true });
  history.go(step ? -2 : -1);
  step = "";
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  const path = appPath(link);
  if (!path || /^\/(api|static)\//.test(path)) return;
  if (link.hash && path === appPath(location)) return;
  event.preventDefault();
  // As in a browser, a link to here adds no step, so a double tap costs no extra Back.
  go(link.pathname + link.search + link.hash, link.href === location.href);
}

/** @param {() => void} onChange */
export function startRouter(onChange) {
  noteStep();
  document.addEventListener("click", followLink);
  addEventListener("popstate", leaveStep);
  addEventListener("popstate", onChange);
  addEventListener("routechange", onChange);
}

/** Sets the tab's title. @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Keybone` : "Keybone";
  }, [title]);
}
