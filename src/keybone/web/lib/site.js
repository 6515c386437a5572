// The app may be served under a path, as at https://example.org/dominoes/. Its code speaks in paths of its own, such
// as "/t/ID" and "/api/links", and they become the browser's only on the way out.

/** "" or "/dominoes". This file is at static/lib/ below it. */
const ROOT = new URL("../../", import.meta.url).pathname.slice(0, -1);

/** What the browser must ask for to reach one of the app's paths. @param {string} path */
export const onSite = (path) => ROOT + path;

/** The app's own path for an address, or null if the address is outside the app.
 * @param {{ origin: string, pathname: string }} address */
export function appPath({ origin, pathname }) {
  if (origin !== location.origin || !`${pathname}/`.startsWith(`${ROOT}/`)) return null;
  return pathname.slice(ROOT.length) || "/";
}

/** The address of one of the app's own files, such as "css/base.css". @param {string} name */
export const fileOnSite = (name) => new URL(`../${name}`, import.meta.url).pathname;

/** False in the plain files that `keybone site` writes, where this folder is named for its version. */
export const HAS_SERVER = !/\/static-\w+\/$/.test(fileOnSite(""));
