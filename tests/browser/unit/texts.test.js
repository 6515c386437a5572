import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { GAMES, seatCounts, traitsOf, variantOf } from "../../../src/keybone/web/game/rules.js";
import { HOUSE_RULES } from "../../../src/keybone/web/game/variants.js";

const WEB = new URL("../../../src/keybone/web/", import.meta.url);
const filesIn = (folder) => readdirSync(new URL(folder, WEB), { recursive: true }).sort();
const load = async (language, file) => (await import(new URL(`text/${language}/${file}`, WEB))).default;
const slots = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const stem = (key) => key.split(/[@#]/)[0];
const stemsOf = (texts) => [...new Set(Object.keys(texts).map(stem))].sort();

const LANGUAGES = readdirSync(new URL("text/", WEB));
const areas = filesIn("text/en/");
const loadAll = (language) => Promise.all(areas.map((file) => load(language, file)));
const inEnglish = await loadAll("en");
const english = Object.assign({}, ...inEnglish);
const stems = new Set(stemsOf(english));
const areaOf = (key) => areas[inEnglish.findIndex((texts) => stemsOf(texts).includes(stem(key)))] ?? "app.js";
const sources = filesIn("./")
  .filter((file) => file.endsWith(".js") && !/^(text|vendor)\b/.test(file))
  .map((file) => [file, readFileSync(new URL(file, WEB), "utf8")]);

for (const language of LANGUAGES.filter((language) => language !== "en")) {
  test(`${language} has the same areas as English`, () =>
    assert.deepEqual(filesIn(`text/${language}/`), areas));

  for (const file of areas) {
    test(`${language}/${file} has the same texts as English, with the same slots`, async () => {
      const [en, other] = await Promise.all([load("en", file), load(language, file)]);
      assert.deepEqual(stemsOf(other), stemsOf(en));
      for (const key of Object.keys(en).filter((key) => key in other)) {
        assert.deepEqual(slots(other[key]), slots(en[key]), key);
        const words = en[key].replace(/\{\w+\}/g, "").match(/\p{L}{3,}/gu) ?? [];
        if (words.length > 1 && other[key] !== "Puerto Rico")
          assert.notEqual(other[key], en[key], `${key} is not translated`);
      }
    });
  }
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
  const manual = readFileSync(new URL("../../../docs/reference/http.md", import.meta.url), "utf8");
  const cells = [...manual.matchAll(/^\| [45]\d\d \| (`.*?) \|/gm)].map(([, cell]) => cell);
  const codes = cells.flatMap((cell) => cell.match(/[a-z-]+/g));
  assert.ok(codes.length > 25);
  assert.deepEqual(
    codes.filter((code) => !stems.has(`error.${code}`)),
    [],
  );
});

/** The texts that would be missing, or would describe Partner, unless this game had its own. */
function ownKeys(game) {
  const { deals, scoring, target } = variantOf(game);
  const ofSix = Object.keys(english).filter(
    (key) =>
      key === stem(key) &&
      !/^(game|lesson)\./.test(key) &&
      /six-love|to six|six (hands|to)/i.test(english[key]),
  );
  const worded = [
    ...(deals.length > 1 ? seatCounts(game).map((seats) => `setup.seats.${seats}`) : []),
    ...(scoring === "wins" && target.usual !== 6 ? ofSix : []),
  ];
  return [`game.${game}`, `game.${game}.line`, ...new Set(worded.map((key) => `${key}@${game}`))];
}

for (const language of LANGUAGES) {
  const catalogues = await loadAll(language);
  const texts = Object.assign({}, ...catalogues);

  test(`no ${language} key, in any variant, is in two areas, where one would hide the other`, () => {
    const keys = catalogues.flatMap(stemsOf);
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
  });

  test(`each game and house rule has its own texts in ${language}`, () => {
    const switches = Object.keys(HOUSE_RULES).filter((name) => !name.includes("="));
    const wanted = [
      ...GAMES.flatMap(ownKeys),
      ...switches.flatMap((name) => [`house.${name}`, `house.${name}.hint`]),
    ];
    assert.deepEqual(
      wanted.filter((key) => !(key in texts)).map((key) => `${language}/${areaOf(key)}: ${key}`),
      [],
    );
  });

  test(`no ${language} text is worded for a game or a trait that does not exist`, () => {
    const traits = GAMES.flatMap(traitsOf);
    assert.deepEqual(
      Object.keys(texts).filter((key) => key.includes("@") && !traits.includes(key.split(/[@#]/)[1])),
      [],
    );
  });
}
