// Loads a module together with the texts and style sheets that it exports as `assets`.
import { html, useEffect, useState } from "./html.js";
import { fileOnSite } from "./site.js";
import { loadTexts } from "./text.js";

/** @typedef {{ texts?: string[], styles?: string[] }} Assets */
/** @typedef {{ default: (props: any) => unknown, assets?: Assets }} Part */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path under /static */
function loadStyle(path) {
  if (!sheets.has(path)) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: fileOnSite(path),
    });
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        sheets.delete(path);
        link.remove();
        reject(new Error(`Could not load ${path}`));
      };
    });
    sheets.set(path, loaded);
    document.head.append(link);
  }
  return sheets.get(path);
}

/** @type {Promise<unknown>} */
let loading = Promise.resolve();

/** Resolves when every part that has been asked for has arrived or failed. */
export const partsLoaded = () => loading;

/** @param {() => Promise<Part>} importer */
export function loadPart(importer) {
  const loaded = importer().then(async (part) => {
    await Promise.all([loadTexts(part.assets?.texts), ...(part.assets?.styles ?? []).map(loadStyle)]);
    return part.default;
  });
  loading = Promise.allSettled([loading, loaded]).then(() => {});
  return loaded;
}

/** A component that appears once its module has loaded. `Failed` appears if it cannot be, until a later try works.
 * @param {() => Promise<Part>} importer @param {Part["default"]} [Failed] */
export function lazy(importer, Failed) {
  /** @type {Part["default"] | undefined} */
  let Loaded;
  return (/** @type {object} */ props) => {
    const [{ failed }, redraw] = useState({ failed: false });
    useEffect(() => {
      if (Loaded) return;
      const load = () =>
        loadPart(importer).then(
          (component) => {
            Loaded = component;
            redraw({ failed: false });
          },
          (error) => {
            console.warn(error);
            redraw({ failed: true });
          },
        );
      load();
      addEventListener("online", load);
      return () => removeEventListener("online", load);
    }, []);
    const Shown = Loaded ?? (failed && Failed);
    return Shown ? html`<${Shown} ...${props} />` : null;
  };
}
