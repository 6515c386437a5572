import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";

const WEB = new URL("../../../src/keybone/web/", import.meta.url);

/** A folder imports only those after it. */
const LAYERS = [
  ...[
    "app",
    "me",
    "desk",
    "hall",
    "tournament",
    "device",
    "learn",
    "puzzles",
    "drills",
    "home",
    "table",
    "review",
    "practice",
    "local",
    "sheet",
    "rules",
  ],
  ...["coach", "scene", "board", "ui", "bots", "lib", "text", "game", "wire", "vendor"],
];

/** Imports at the top of a file, imports on demand and imports of types all count. */
function importsOf(file) {
  const code = readFileSync(new URL(file, WEB), "utf8");
  const found = code.matchAll(/(?:from |import ?\(?)["`](\.[^"`]+)/g);
  return [...found].map(([, path]) => posix.join(posix.dirname(file), path));
}

const graph = new Map(
  readdirSync(WEB, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".js") && file !== "sw.js")
    .map((file) => [file, importsOf(file)]),
);
const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);

/** The first circle found, as the files on it. */
function circleIn(graph) {
  const cleared = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    cleared.add(file);
    return (graph.get(file) ?? []).map((next) => visit(next, [...path, file])).find(Boolean);
  }
  return [...graph.keys()].map((file) => visit(file, [])).find(Boolean);
}

test("every folder has its place among the layers", () => {
  assert.deepEqual(
    [...graph.keys()].filter((file) => layerOf(file) < 0),
    [],
  );
});

test("a folder imports only those below it", () => {
  const imports = [...graph].flatMap(([file, targets]) => targets.map((target) => [file, target]));
  assert.ok(imports.length > 300);
  assert.deepEqual(
    imports.filter(([file, target]) => layerOf(target) < layerOf(file)),
    [],
  );
});

test("no files import each other in a circle", () => {
  assert.deepEqual(circleIn(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }))), ["b", "c", "b"]);
  assert.equal(circleIn(graph), undefined);
});

test("the document preloads just what the entry point needs, which saves a round trip for each layer", () => {
  const needed = new Set(["app/main.js"]);
  for (const file of needed) {
    const found = readFileSync(new URL(file, WEB), "utf8").matchAll(/ from "(\.[^"]+)"/g);
    for (const [, path] of found) needed.add(posix.join(posix.dirname(file), path));
  }
  const document = readFileSync(new URL("index.html", WEB), "utf8");
  const named = document.matchAll(/"module(?:preload)?" \w+="__ROOT__\/static\/([^"]+)"/g);
  assert.deepEqual([...named].map(([, file]) => file).sort(), [...needed].sort());
});
