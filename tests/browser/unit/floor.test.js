// The app uses nothing that its oldest browsers lack, going by MDN's compatibility data.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { entry, inScripts, inStyles } from "./floor-features.js";

const FLOOR = { safari_ios: "15.4", safari: "15.4", chrome: "92", chrome_android: "92", firefox: "98" };
// The newest syntax that all of those read.
const SYNTAX = 2021;
// What a browser can do without, and what happens there.
const DISPENSABLE = {
  "api.CanvasRenderingContext2D.roundRect": "the result picture has square corners",
  "api.Navigator.share": "there is no button for it",
  "api.UserActivation": "sound waits for a tap at the table, and nothing buzzes",
  "api.WakeLock": "the screen may go to sleep",
  "api.WakeLockSentinel": "the screen may go to sleep",
  "css.properties.cursor": "an iPhone has no pointer",
  "css.properties.forced-color-adjust": "Safari forces no colours, and old Firefox shows tiles plainly",
  "css.properties.overscroll-behavior": "the page behind scrolls on after a list ends",
  "css.properties.resize": "the box for a record keeps its size",
  "css.properties.scrollbar-color": "scroll bars have the system's colours",
  "css.properties.text-wrap": "lines are of uneven lengths",
  "css.selectors.selection": "selected figures have the system's colour",
};

const WEB = fileURLToPath(new URL("../../../src/keybone/web", import.meta.url));
const files = (ending) =>
  readdirSync(WEB, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(WEB, name));
const read = (file) => readFileSync(file, "utf8");

const noLater = (version, floor) =>
  version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;

function lacking(path) {
  const works = (floor) => (since) =>
    since.version_added &&
    !(since.prefix || since.alternative_name || since.flags) &&
    noLater(since.version_added, floor);
  return Object.keys(FLOOR).filter((name) => ![entry(path).support[name]].flat().some(works(FLOOR[name])));
}

// A name with a maker's prefix is meant for that maker's browser alone.
const isDispensable = (path) =>
  /\.-(webkit|moz)-/.test(path) ||
  Object.keys(DISPENSABLE).some((known) => `${path}.`.startsWith(`${known}.`));

const tooNew = (paths) => [...new Set(paths)].filter((path) => lacking(path).length);

test("the app uses only what the oldest browsers have, or can do without", () => {
  const [styles, scripts] = [files(".css"), files(".js")];
  const used = [...styles.map((file) => inStyles(read(file))), ...inScripts(scripts)].map(tooNew);
  const faults = [...styles, ...scripts].flatMap((file, index) =>
    used[index]
      .filter((path) => !isDispensable(path))
      .map((path) => `${relative(WEB, file)} uses ${path}, too new for ${lacking(path).join(", ")}`),
  );
  assert.ok(!faults.length, faults.join("\n"));
  assert.deepEqual(
    Object.keys(DISPENSABLE).filter((path) => !used.flat().some((each) => each.startsWith(path))),
    [],
  );
});

test("the oldest browsers can read every script", () => {
  for (const file of files(".js"))
    assert.doesNotThrow(() => parse(read(file), { ecmaVersion: SYNTAX, sourceType: "module" }), file);
});

test("a style that is too new is found, unless it is under @supports", () => {
  const text = `a:has(b) { --size: 2cqi; overflow: clip; color: color-mix(in srgb, red, blue) }
    @supports (height: 1dvh) { a { height: 1dvh } }`;
  assert.deepEqual(tooNew(inStyles(text)), [
    "css.selectors.has",
    "css.types.length.container_query_length_units",
    "css.properties.overflow.clip",
    "css.types.color.color-mix",
  ]);
});

test("a call that is too new is found, unless its absence is allowed for", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "keybone-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "new.js");
  const text = `structuredClone([1].at(0)); (any) => any.toSorted(); AbortSignal.timeout(1); Object.hasOwn({}, "a");
    /(?<=a)b/; new Intl.Segmenter(); document.body.showPopover?.(); document.body.checkVisibility();`;
  const pattern = join(folder, "pattern.js");
  writeFileSync(file, text);
  writeFileSync(pattern, "new RegExp(String.raw`(?<!a)b`);");
  const [calls, built] = inScripts([file, pattern]);
  assert.deepEqual(tooNew(built), ["javascript.regular_expressions.lookbehind_assertion"]);
  assert.deepEqual(
    tooNew(calls).map((path) => path.split(".").at(-1)),
    [
      "structuredClone",
      "toSorted",
      "timeout_static",
      "hasOwn",
      "lookbehind_assertion",
      "Segmenter",
      "checkVisibility",
    ],
  );
});
