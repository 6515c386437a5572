// An address that starts at "/" works on most sites, and so would go unnoticed until one is under a path.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const WEB = new URL("../../../src/keybone/web/", import.meta.url);

/** The ways to hand the browser an address that has not been through `onSite`, by kind of file. */
const STRAYS = [
  [
    /\.js$/,
    /<(?:a|link|form|\$\{tag\}|\$\{[^}]*"a"[^}]*\})\s[^>]*?\b(?:href|action)=(?!\$\{[^}]*onSite\(|"(?:#|https:))/g,
  ],
  [/\.js$/, /\bsrc=(?:\$\{)?["`]\/|\.(?:href|src) = ["`]\/|\b(?:import|from) ?\(?["`]\//g],
  [
    /(?<!^sw)\.js$/,
    /\b(?:fetch|register|sendBeacon|new (?:WebSocket|EventSource|Worker))\((?!.*[oO]nSite\()/g,
  ],
  [/\.js$/, /(?:\b(?:fetch|open|new URL|location\.(?:assign|replace))\(|State\(.*"", |location = )["`]\//g],
  [/\.css$/, /(?:url\(|@import )["']?\//g],
  [/\.(html|webmanifest)$/, /"\//g],
];

const straysIn = (file, code) =>
  STRAYS.filter(([kind]) => kind.test(file)).flatMap(([, stray]) => code.match(stray) ?? []);

test("the check knows a stray address when it sees one", () => {
  for (const [file, code] of [
    ["a.js", '<a class="button" href="/score">'],
    ["a.js", `<a href=\${path}>`],
    ["a.js", '<img src="/static/a.png" />'],
    ["a.js", "await fetch(path)"],
    ["a.js", 'history.replaceState(null, "", "/score")'],
    ["sw.js", 'fetch("/sw.js")'],
    ["a.css", 'background: url("/static/a.png")'],
    ["index.html", '<link href="/static/a.css">'],
  ])
    assert.notDeepEqual(straysIn(file, code), [], code);
});

test("every address goes through the site's root", () => {
  const files = readdirSync(WEB, { recursive: true }).filter((file) => /^(?!vendor).*\./.test(file));
  const found = files.flatMap((file) =>
    straysIn(file, readFileSync(new URL(file, WEB), "utf8")).map((stray) => `${file}: ${stray}`),
  );
  assert.deepEqual(found, []);
});
