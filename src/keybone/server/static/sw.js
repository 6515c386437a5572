// Keeps one whole copy of the app, so that the scorekeeper opens with no signal.
// The server puts `APP`, the version and list of its files, above this line (see server/offline.py).
//
// Each page load asks the server whether the copy is current. The copy is used only if it is, or if there is no
// answer, so an upgrade shows on the first load that can reach it, and no page is half old and half new.

const COPY = `keybone-${APP.version}`;
const SHELL = "/score";
// On the way to the scorekeeper, a signal this slow counts as none.
const PATIENCE = 3000;

/** The pages that were loaded from the copy. Forgetting one is safe: it then tries the network first. */
const onCopy = new Set();

const fromCopy = (request) => caches.match(request, { cacheName: COPY, ignoreVary: true });

self.addEventListener("install", (event) => {
  const filled = caches.open(COPY).then((cache) => cache.addAll([SHELL, ...APP.files]));
  event.waitUntil(filled.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const old = (name) => name.startsWith("keybone-") && name !== COPY;
  const cleared = caches
    .keys()
    .then((names) => Promise.all(names.filter(old).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/static/")) event.respondWith(file(event));
  else if (event.request.mode === "navigate") event.respondWith(page(event, pathname));
});

async function isCurrent() {
  try {
    return (await (await fetch("/sw.js")).text()).includes(APP.version);
  } catch {
    return false;
  }
}

async function page(event, path) {
  const asked = Promise.all([fetch(event.request), isCurrent()]);
  const hurried = path === "/" || path.startsWith(SHELL);
  const late = new Promise((resolve) => hurried && setTimeout(resolve, PATIENCE, []));
  const [answer, current] = await Promise.race([asked.catch(() => []), late]);
  // A status above 500 is a proxy saying that the server is down.
  const shell = (!answer || answer.status > 500) && (await fromCopy(SHELL));
  if (shell || current) onCopy.add(event.resultingClientId);
  return shell || (await asked)[0];
}

async function file({ request, clientId }) {
  const kept = await fromCopy(request);
  if (kept && onCopy.has(clientId)) return kept;
  const answer = fetch(request);
  return kept
    ? answer.then(
        (fresh) => (fresh.status > 500 ? kept : fresh),
        () => kept,
      )
    : answer;
}
