// The service worker of Keybone 1.0.0, which phones still hold. Its code is never edited.

const PREFIX = "keybone-";
const SHELL = "/score";
// On the way to the scorekeeper, a signal this slow counts as none.
const PATIENCE = 3000;

/** For each page that was loaded from a copy, which one. A page that is forgotten tries the network first. */
const copyOf = new Map();

const copies = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** With no `cacheName`, from any copy. */
const kept = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

async function replaceCopy() {
  const name = PREFIX + APP.version;
  await (await caches.open(name)).addAll([SHELL, ...APP.files]);
  for (const old of await copies()) if (old !== name) await caches.delete(old);
}

self.addEventListener("install", (event) => event.waitUntil(replaceCopy()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/static/")) event.respondWith(file(event));
  else if (event.request.mode === "navigate") event.respondWith(page(event, pathname));
});

/** The name that a copy of the server's present version would have. */
async function currentCopy() {
  const answer = await fetch("/sw.js", { method: "HEAD" }).catch(() => null);
  return PREFIX + answer?.headers.get("App-Version");
}

// A status above 500 is a proxy saying that the server is down.
const usable = (answer) => answer && answer.status <= 500;

async function page({ request, resultingClientId }, path) {
  const asked = Promise.all([fetch(request), currentCopy()]);
  const hurried = path === "/" || path.startsWith(SHELL);
  const late = new Promise((resolve) => hurried && setTimeout(resolve, PATIENCE, []));
  const [answer, current] = await Promise.race([asked.catch(() => []), late]);
  if (usable(answer)) {
    copyOf.set(resultingClientId, current);
    return answer;
  }
  for (const name of await copies()) {
    const shell = await kept(SHELL, name);
    if (!shell) continue; // still being filled
    copyOf.set(resultingClientId, name);
    return shell;
  }
  return (await asked)[0];
}

async function file({ request, clientId }) {
  const own = copyOf.has(clientId) && (await kept(request, copyOf.get(clientId)));
  if (own) return own;
  const answer = await fetch(request).catch(() => null);
  return usable(answer) ? answer : ((await kept(request)) ?? answer ?? Response.error());
}
