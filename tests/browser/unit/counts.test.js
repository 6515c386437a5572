// A count of one takes the singular, in each language.
import assert from "node:assert/strict";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const load = (path) => import(`../../../src/keybone/web/${path}.js`);
const { settings } = await load("lib/settings");
const { loadTexts, t } = await load("lib/text");

for (const [language, key, one, two] of [
  ["en", "live.seconds", "One second left", "2 seconds left"],
  ["es", "live.seconds", "Queda un segundo", "Quedan 2 segundos"],
  ["es", "desk.filter.playing", "Falta 1", "Faltan 2"],
]) {
  test(`${key} in ${language}`, async () => {
    settings.language = language;
    await loadTexts(["live", "desk"]);
    assert.deepEqual([t(key, { n: 1 }), t(key, { n: 2 })], [one, two]);
  });
}
