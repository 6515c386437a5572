// Keeps a whole copy of the app, so that it opens with no signal. Above this line goes `APP`: the version, the digest
// of each file, and for a static site the texts of its own that a host may cache (see server/offline_copy.py).
//
// A copy is a cache, named for its version. A page takes every file from one version, for as long as it is open.
// With a server, each page load asks for the version, so an upgrade shows on the first load that can reach it.
// A static site opens from its copy, so a new version shows only once all of it has arrived.
//
// A worker serves whichever copy is newest, so its successor need not call skipWaiting(). In Chromium that can stop
// the old worker in the middle of a page load, which then hangs. So the names of the caches and of their entries are
// shared with the workers of every release.

/** "/" or "/dominoes/". A worker of this kind cannot import lib/site.js, and the addresses below are relative to it. */
const ROOT = new URL("./", location.href).pathname;
// Two sites under one name share their caches, and each must leave the other's alone.
const PREFIX = `${ROOT.slice(1)}keybone-`;
const OWN = PREFIX + APP.version;
/** The document. It goes into a copy last, and only the newest copy has one. */
const SHELL = "score";
const MANIFEST = "manifest.webmanifest";
const DIGESTS = "digests";
/** A cache that says which copy each open page belongs to, since an idle worker is stopped and forgets. */
const PAGES = `${ROOT.slice(1)}keybone.pages`;
/** Before version 16, Safari does not say which page a navigation will become. */
const UNNAMED = "unnamed";

/** The pages that have something to offer without the server. For them, a signal slower than `PATIENCE` counts as none. */
const HURRIED = /^(|new|play|score|at|rules|learn|puzzles|drills|t)(\/|$)/;
const PATIENCE = 3000;
/** A request that hung for ever would hold up the next try at the copy. */
const STALLED = 45_000;
/** Of a browser's six connections, the rest are left for the page. */
const LANES = 4;

const kept = (key, cacheName) => caches.match(key, { cacheName, ignoreVary: true });

/** Oldest first. */
const copies = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !name.includes("/", PREFIX.length));

async function newestCopy() {
  for (const name of (await copies()).reverse()) if (await kept(SHELL, name)) return name;
}

// Which copy each page belongs to.

const known = new Map();

async function notePage(id, copy) {
  known.set(id, copy);
  await (await caches.open(PAGES)).put(id, new Response(copy));
}

async function copyOfPage(id) {
  const noted = async (key) => known.get(key) ?? (await kept(key, PAGES))?.text();
  const copy = (id && (await noted(id))) || (await noted(UNNAMED)) || (await newestCopy());
  if (id) known.set(id, copy);
  return copy;
}

/** Forgets the pages that have closed, and drops the older copies that only they were using. */
async function tidy() {
  const pages = await caches.open(PAGES);
  const used = new Set();
  for (const { url } of await pages.keys()) {
    const id = url.split("/").pop();
    if (id === UNNAMED || (await self.clients.get(id))) used.add(await (await pages.match(id))?.text());
    else await pages.delete(id);
  }
  const names = await copies();
  for (const name of names.slice(0, Math.max(0, names.indexOf(OWN))))
    if (!used.has(name)) await caches.delete(name);
}

// Filling a copy.

const isNetwork = (name) => name.startsWith("networks/");
const typed = (body, type) => new Response(body, { headers: { "Content-Type": type } });

/** The answer if it has this digest. It is made anew, so that it no longer has an address of its own. */
async function checked(answer, digest) {
  if (!answer?.ok) return null;
  const body = await answer.arrayBuffer();
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const found = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return found.startsWith(digest) ? typed(body, answer.headers.get("Content-Type")) : null;
}

function download(address, cache) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), STALLED);
  return fetch(address, { cache, mode: "same-origin", priority: "low", signal: stop.signal });
}

/** From another copy if the file is unchanged, and otherwise by these uses of the browser's cache, in turn. */
async function obtain(name, cacheModes) {
  const digest = APP.files[name];
  let file = null;
  for (const copy of await copies()) file ??= await checked(await kept(`static/${name}`, copy), digest);
  for (const mode of cacheModes) file ??= await checked(await download(APP.folder + name, mode), digest);
  if (!file) throw new Error(`${name} is missing, or is of another version`);
  return file;
}

// The browser's cache has what the page has just loaded, but also whatever was wrong the last time.
const ANYHOW = ["force-cache", "reload"];

/** Adds those that the copy lacks. What arrives is kept even if the rest fails. */
async function fill(names, cacheModes, lanes) {
  const copy = await caches.open(OWN);
  const held = new Set((await copy.keys()).map(({ url }) => new URL(url).pathname));
  const wanted = names.filter((name) => !held.has(`${ROOT}static/${name}`));
  async function lane() {
    for (let name = wanted.shift(); name; name = wanted.shift())
      await copy.put(`static/${name}`, await obtain(name, cacheModes));
  }
  const running = Array.from({ length: lanes }, lane);
  await Promise.allSettled(running);
  await Promise.all(running);
}

/** A file that each server fills in for itself. It will be used at any depth, so no address in it can stay relative. */
async function filledIn(address) {
  const answer = await download(address, "no-cache");
  if (!answer.ok) throw new Error(`Could not load ${address}`);
  return new Response((await answer.text()).replaceAll('="./', `="${ROOT}`), answer);
}

/** Takes the networks that are on the device already, in another copy or in the browser's cache. */
async function gatherNetworks() {
  for (const name of Object.keys(APP.files).filter(isNetwork))
    await fill([name], ["only-if-cached"], 1).catch(() => {});
}

async function install() {
  const copy = await caches.open(OWN);
  await copy.put(DIGESTS, new Response(JSON.stringify(APP.files)));
  const code = Object.keys(APP.files).filter((name) => !isNetwork(name));
  await fill(code, ANYHOW, LANES);
  await gatherNetworks();
  const { site } = APP;
  await copy.put(
    MANIFEST,
    site ? typed(site.manifest, "application/manifest+json") : await filledIn(MANIFEST),
  );
  await copy.put(SHELL, site ? typed(site.shell, "text/html") : await filledIn(SHELL));
  for (const name of await copies()) if (name !== OWN) await (await caches.open(name)).delete(SHELL);
  await tidy();
}

/** The work on the copy, one job at a time. */
let work = Promise.resolve();

function inTurn(job) {
  work = work.catch(() => {}).then(job);
  return work;
}

/** What can wait until a page has settled and the app's own files are here. */
async function finish() {
  // A browser that is short of space may clear the caches and leave the worker.
  if (!(await newestCopy())) await install();
  if ((await newestCopy()) !== OWN) return;
  await tidy();
  if (navigator.connection?.saveData) await gatherNetworks();
  else await fill(Object.keys(APP.files).filter(isNetwork), ANYHOW, 1);
}

// Answering.

/** The name that a copy of the server's present version would have. */
async function currentCopy() {
  const answer = await fetch("sw.js", { method: "HEAD" });
  return PREFIX + answer.headers.get("App-Version");
}

// A status above 500 is a proxy saying that the server is down. With 401 it wants its password, which a browser may
// not ask for on a worker's behalf. It does ask when the page from the copy calls the API.
const usable = (answer) => answer && answer.status <= 500 && answer.status !== 401;

/** The server's own document and the name of its copy, or nothing if they cannot be had in time. */
async function askServer(asked, path) {
  const late = new Promise((resolve) => HURRIED.test(path) && setTimeout(resolve, PATIENCE, []));
  const [answer, copy] = await Promise.race([Promise.all([asked, currentCopy()]).catch(() => []), late]);
  return usable(answer) ? { answer, copy } : null;
}

async function newestShell() {
  const copy = await newestCopy();
  return copy && { answer: await kept(SHELL, copy), copy };
}

async function page(event, path) {
  const asked = APP.site ? null : fetch(event.request);
  const found = (asked && (await askServer(asked, path))) || (await newestShell());
  if (!found?.answer) return asked ?? fetch(event.request);
  event.waitUntil(notePage(event.resultingClientId || UNNAMED, found.copy));
  return found.answer;
}

/** A static site names the `version` in the address. A network that the copy lacks is checked and kept. */
async function file({ request, clientId }, name, version) {
  const copy = version ? PREFIX + version : await copyOfPage(clientId);
  const key = name === MANIFEST ? name : `static/${name}`;
  const own = copy && (await kept(key, copy));
  if (own) return own;
  const digest = copy && isNetwork(name) && (await (await kept(DIGESTS, copy))?.json())?.[name];
  if (!digest) return fetch(request);
  const fetched = await checked(await fetch(request.url, { cache: "no-cache" }), digest);
  if (!fetched) return Response.error();
  // With no room to keep it, the page can still use it.
  await (await caches.open(copy)).put(key, fetched.clone()).catch(() => {});
  return fetched;
}

/** The page that installed this worker was loaded without it. */
async function adoptPages() {
  await self.clients.claim();
  for (const { id } of await self.clients.matchAll()) if (!(await kept(id, PAGES))) await notePage(id, OWN);
}

self.addEventListener("install", (event) => event.waitUntil(inTurn(install)));
self.addEventListener("activate", (event) => event.waitUntil(adoptPages()));
self.addEventListener("message", (event) => event.waitUntil(inTurn(finish).catch(console.warn)));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || !pathname.startsWith(ROOT)) return;
  const path = pathname.slice(ROOT.length);
  const [, version, name] = path.match(/^static(?:-([0-9a-f]{16}))?\/(.+)/) ?? [];
  // The folder of a static site may hold other pages than ours.
  const isPage = APP.site ? path === "" || path === "index.html" : !path.startsWith("api/");
  if (name || path === MANIFEST) event.respondWith(file(event, name ?? path, version));
  else if (event.request.mode === "navigate" && isPage) event.respondWith(page(event, path));
});
