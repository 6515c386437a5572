// Gets the app ready for losing its signal, once the first page has had the connection to itself.
import { loadPart, partsLoaded } from "../lib/lazy.js";
import { fileOnSite } from "../lib/site.js";

const SETTLING = 2000;

/** The message asks the newest worker for whatever its copy still lacks. */
async function keepCopy() {
  const workers = await navigator.serviceWorker.register(fileOnSite("../sw.js"));
  const finish = () => (workers.installing ?? workers.waiting ?? workers.active)?.postMessage("finish");
  workers.onupdatefound = finish;
  finish();
}

/** Browsers offer a worker only over https and on localhost. Without one, an open page can still deal.
 * @param {Parameters<typeof loadPart>[0]} deviceTable */
export function prepareForOffline(deviceTable) {
  const prepare = () =>
    partsLoaded()
      .then(
        /** @returns {Promise<unknown>} */ () =>
          navigator.serviceWorker
            ? keepCopy()
            : Promise.all([deviceTable, () => import("../coach/panel.js")].map(loadPart)),
      )
      .catch(console.warn);
  setTimeout(prepare, SETTLING);
  addEventListener("online", prepare);
}

/** Whether a reload would bring the app back, and not the browser's own error page. */
export async function canReload() {
  if (navigator.serviceWorker?.controller) return true;
  const answer = await fetch(fileOnSite("../sw.js"), { method: "HEAD", cache: "no-store" }).catch(() => null);
  return Boolean(answer?.ok);
}
