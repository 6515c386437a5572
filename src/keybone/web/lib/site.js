// The app may be served under a path, as at https://example.org/dominoes/. Its code speaks in paths of its own, such
// as "/t/ID" and "/api/links", and they become the browser's only on the way out.
//
// A static site has one document and no fallback page, so there the path goes in the query: /dominoes/?/rules/chiva.
// A page's own query follows it after "&", and the fragment is left alone.

/** "" or "/dominoes". This file is at static/lib/ below it. */
const ROOT = new URL("../../", import.meta.url).pathname.slice(0, -1);

/** The address of one of the app's own files, such as "css/base.css". @param {string} name */
export const fileOnSite = (name) => new URL(`../${name}`, import.meta.url).pathname;

/** False in the plain files that `keybone site` writes, where this folder is named for its version. */
export const HAS_SERVER = !/\/static-\w+\/$/.test(fileOnSite(""));

/** What the browser must ask for to reach one of the app's paths. @param {string} path */
export function onSite(path) {
  if (HAS_SERVER) return ROOT + path;
  // Some hosts serve the document only as index.html.
  return location.pathname + (path === "/" ? "" : `?${path.replace("?", "&")}`);
}

/** The app's own path for an address, or null if the address is outside the app.
 * @param {{ origin: string, pathname: string, search: string }} address */
export function appPath({ origin, pathname, search }) {
  if (origin !== location.origin || !`${pathname}/`.startsWith(`${ROOT}/`)) return null;
  if (HAS_SERVER) return pathname.slice(ROOT.length) || "/";
  if (pathname !== location.pathname) return null;
  // An app that passes a link on may encode its query, and add fields of its own.
  return [...new URLSearchParams(search).keys()].find((key) => key[0] === "/") ?? "/";
}
