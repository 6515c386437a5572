// Starts the app: picks the page for the address, and draws it again when that or a setting changes.
import { html, render, useEffect, useErrorBoundary } from "../lib/html.js";
import { followInput } from "../lib/input.js";
import { loadPart } from "../lib/lazy.js";
import { followPlayer } from "../lib/player.js";
import { startRouter } from "../lib/router.js";
import { isStill, settings } from "../lib/settings.js";
import { appPath, HAS_SERVER } from "../lib/site.js";
import { currentLanguage, loadTexts, t } from "../lib/text.js";
import { followDeliveries } from "../local/any.js";
import { followPractice } from "../practice/any.js";
import { Notices, notify } from "../ui/notices.js";
import { Broken, NotFound } from "../ui/problem.js";
import { dropSlips } from "../ui/taps.js";
import { canReload, prepareForOffline } from "./offline.js";

const deviceTable = () => import("../table/local-page.js");

/** By the first part of the path. @type {Map<string, () => Promise<import("../lib/lazy.js").Part>>} */
const PAGES = new Map(
  Object.entries({
    "": () => import("../home/page.js"),
    new: () => import("../home/setup.js"),
    play: deviceTable,
    rules: () => import("../rules/page.js"),
    score: () => import("../sheet/page.js"),
    learn: () => import("../learn/page.js"),
    puzzles: () => import("../puzzles/page.js"),
    drills: () => import("../drills/page.js"),
    ...(HAS_SERVER && {
      j: () => import("../home/code.js"),
      t: () => import("../table/page.js"),
      w: () => import("../table/page.js"),
      review: () => import("../review/page.js"),
      me: () => import("../me/page.js"),
      device: () => import("../device/page.js"),
      tournament: () => import("../desk/page.js"),
      tv: () => import("../hall/page.js"),
      at: () => import("../sheet/at-table.js"),
    }),
  }),
);

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {{ Page: (props: any) => unknown, path: string, parts: string[] } | undefined} */
let shown;

/** @param {{ children: import("../lib/html.js").Children }} props */
function Guard({ children }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  return error ? html`<${Broken} cause="crashed" />` : children;
}

function draw() {
  const page = document.documentElement;
  page.lang = currentLanguage();
  page.classList.toggle("large", settings.large);
  page.classList.toggle("still", isStill());
  page.dataset.pips = settings.pips;
  if (!shown) return;
  const { Page, path, parts } = shown;
  render(html`<${Guard} key=${parts[0]}><${Page} path=${path} parts=${parts} /><//><${Notices} />`, root);
}

const currentPath = () => appPath(location) ?? location.pathname;

async function route() {
  const path = currentPath();
  const parts = path.split("/").filter(Boolean);
  const importer = PAGES.get(parts[0] ?? "");
  const [Page] = await Promise.all([
    importer ? loadPart(importer).catch(unreachable) : NotFound,
    loadTexts().catch(console.warn),
  ]);
  if (path !== currentPath()) return;
  const moved = shown && shown.path !== path;
  shown = { Page, path, parts };
  const before = root.querySelector("main");
  draw();
  if (moved && root.querySelector("main") !== before) {
    scrollTo(0, 0);
    // A screen reader starts at the new page, as it would after a full load.
    if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
  }
}

/** Only a reload makes a browser ask again for a script that failed, or brings the version that has replaced it.
 * @param {unknown} error */
function unreachable(error) {
  console.warn(error);
  // If this was the first page, reloading at once could go on for ever.
  const atOnce = Boolean(shown);
  return () => {
    useEffect(() => {
      let here = true;
      const recover = async () => (await canReload()) && here && location.reload();
      if (atOnce) recover();
      addEventListener("online", recover);
      return () => {
        here = false;
        removeEventListener("online", recover);
      };
    }, []);
    return html`<${Broken} cause="unreachable" />`;
  };
}

addEventListener("settingschange", () => {
  draw();
  if (settings.language !== currentLanguage()) loadTexts().then(draw, console.warn);
});
addEventListener("signedout", async (event) => {
  const name = /** @type {CustomEvent} */ (event).detail;
  if (!shown) await route(); // a notice needs a page to show on
  notify(t(name ? "signed-out" : "signed-out.unnamed", { name }));
});
addEventListener("turnedaway", async () => {
  const Page = await loadPart(() => import("./turned-away.js")).catch(unreachable);
  shown = { Page, path: currentPath(), parts: [] };
  render(null, root); // takes away the failed request's own message
  draw();
});
// A browser reads these when it needs them, by which time a relative address may mean something else.
for (const link of document.querySelectorAll("link"))
  if (/icon|manifest/.test(link.rel)) link.href = new URL(link.href).pathname;
// too-old.js takes the root away from a browser that cannot run the app.
if (root) {
  followInput();
  dropSlips();
  if (HAS_SERVER) {
    followDeliveries();
    followPractice();
    followPlayer();
  }
  startRouter(route);
  draw();
  route().then(() => prepareForOffline(deviceTable));
}
