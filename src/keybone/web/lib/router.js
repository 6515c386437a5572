// Plain <a href> links move between pages without a reload; so does `navigate`.
import { useEffect } from "./html.js";

/** @param {string} to @param {{ replace?: boolean }} options */
export function navigate(to, { replace = false } = {}) {
  if (replace) history.replaceState(history.state, "", to);
  else history.pushState({ from: location.pathname }, "", to);
  dispatchEvent(new Event("routechange"));
}

/** Goes back if that leads to one of our pages, and otherwise to `fallback`. @param {string} fallback */
export function goBack(fallback) {
  if (history.state?.from) history.back();
  else navigate(fallback, { replace: true });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (!link.href.startsWith(`${location.origin}/`) || /^\/(api|static)\//.test(link.pathname)) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  navigate(link.pathname + link.search + link.hash);
}

/** @param {() => void} onChange */
export function startRouter(onChange) {
  document.addEventListener("click", followLink);
  addEventListener("popstate", onChange);
  addEventListener("routechange", onChange);
}

/** Sets the tab's title. @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Keybone` : "Keybone";
  }, [title]);
}
