import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const STATIC = new URL("../../../src/keybone/web/", import.meta.url);
const filesIn = (folder) => readdirSync(new URL(folder, STATIC), { recursive: true }).sort();
const load = async (language, file) => (await import(new URL(`text/${language}/${file}`, STATIC))).default;
const slots = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const stem = (key) => key.split(/[@#]/)[0];

const areas = filesIn("text/en/");
const english = Object.assign({}, ...(await Promise.all(areas.map((file) => load("en", file)))));
const stems = new Set(Object.keys(english).map(stem));
const sources = filesIn("./")
  .filter((file) => file.endsWith(".js") && !/^(text|vendor)\b/.test(file))
  .map((file) => [file, readFileSync(new URL(file, STATIC), "utf8")]);

test("both languages have the same areas", () => assert.deepEqual(filesIn("text/es/"), areas));

for (const file of areas) {
  test(`${file} has the same texts, with the same slots, in both languages`, async () => {
    const [en, es] = await Promise.all([load("en", file), load("es", file)]);
    assert.deepEqual(
      [...new Set(Object.keys(es).map(stem))].sort(),
      [...new Set(Object.keys(en).map(stem))].sort(),
    );
    for (const key of Object.keys(en).filter((key) => key in es)) {
      assert.deepEqual(slots(es[key]), slots(en[key]), key);
      const words = en[key].replace(/\{\w+\}/g, "").match(/\p{L}{3,}/gu) ?? [];
      if (words.length > 1 && es[key] !== "Puerto Rico")
        assert.notEqual(es[key], en[key], `${key} is not translated`);
    }
  });
}

test("every text that the code names is in the catalogue", () => {
  const named = sources.flatMap(([file, code]) =>
    [...code.matchAll(/\bt\(\s*"([^"]+)"/g)].map(([, key]) => [file, key]),
  );
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter(([, key]) => !stems.has(key)),
    [],
  );
});

test("every error in the API's manual has a text", () => {
  const manual = readFileSync(new URL("../../../docs/http.md", import.meta.url), "utf8");
  const cells = [...manual.matchAll(/^\| [45]\d\d \| (`.*?) \|/gm)].map(([, cell]) => cell);
  const codes = cells.flatMap((cell) => cell.match(/[a-z-]+/g));
  assert.ok(codes.length > 25);
  assert.deepEqual(
    codes.filter((code) => !stems.has(`error.${code}`)),
    [],
  );
});

for (const language of ["en", "es"]) {
  test(`no ${language} key, in any variant, is in two areas, where one would hide the other`, async () => {
    const catalogues = await Promise.all(areas.map((file) => load(language, file)));
    const keys = catalogues.flatMap((texts) => [...new Set(Object.keys(texts).map(stem))]);
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
  });
}
