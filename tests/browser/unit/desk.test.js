import assert from "node:assert/strict";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const load = (path) => import(new URL(`../../../src/keybone/web/${path}.js`, import.meta.url));
const { loadTexts } = await load("lib/text");
const { entryFor, readEntry } = await load("desk/entry");
const { placeOf, readPlan, takesFinals } = await load("desk/plan");
const { repeatsBySwap, repeatsIn } = await load("desk/repeats");
const { findTables, nextStep } = await load("desk/state");
await loadTexts(["desk"]);

/** "0 1 v 2 3" is two against two. */
const table = (text, more = {}) => ({
  sides: text.split(" v ").map((side) => side.split(" ").map(Number)),
  ...{ score: null, absent: [], live: null, ...more },
});
const round = (tables, more = {}) => ({
  tables: tables.map((each) => (typeof each === "string" ? table(each) : each)),
  ...{ byes: [], knockout: false, announced: true, clock: null, ...more },
});
const draft = (tables, more) => round(tables, { announced: false, ...more });
const done = table("0 v 1", { score: [200, 10] });
const finished = table("2 v 3", { live: { hands: 4, score: [5, 210], over: true } });

test("the next step follows the round", () => {
  const step = (...rounds) => nextStep({ over: false, rounds });
  assert.equal(step(), "pair");
  assert.equal(step(round([done])), "pair");
  assert.equal(step(round([done]), draft(["0 v 2"])), "announce");
  assert.equal(step(round([done, "2 v 3"])), "wait");
  assert.equal(step(round(["0 v 1"], { clock: { left: 60, since: null } })), "start");
  assert.equal(step(round(["0 v 1"], { clock: { left: 60, since: 5 } })), "wait");
  assert.equal(step(round(["0 v 1"], { clock: { left: 0, since: null } })), "wait");
  assert.equal(step(round([done, "2 v 3"], { clock: { left: 60, since: null } })), "wait");
  assert.equal(step(round([finished], { clock: { left: 60, since: null } })), "approve");
  assert.equal(nextStep({ over: true, rounds: [round([done])] }), "over");
});

test("a number finds its table, and a name is found whatever its accents", () => {
  const view = { entrants: ["José Núñez", "Ann 2", "Cal", "Club 77"].map((name) => ({ names: [name] })) };
  const found = (query) => findTables(view, round(["0 v 1", "2 v 3"]), query).map(({ at }) => at);
  assert.deepEqual(["", " 2 ", "nunez JOSE", "77", "zed"].map(found), [[1, 2], [2], [1], [2], []]);
});

test("a name is found with a phone's apostrophe, a keyboard's or none", () => {
  const view = { entrants: ["Pat O'Neil", "Ann", "Cal", "Dee D’Arcy"].map((name) => ({ names: [name] })) };
  const found = (query) => findTables(view, round(["0 v 1", "2 v 3"]), query).map(({ at }) => at);
  assert.deepEqual(["o’neil", "oneil", "d'arcy"].map(found), [[1], [1], [2]]);
});

test("a swap is warned of only for the repeats that it adds", () => {
  const next = draft(["0 v 2", "1 v 4"], { byes: [3] });
  const view = { format: "swiss", rounds: [round(["0 v 1", "2 v 3"], { byes: [4] }), next] };
  assert.deepEqual(repeatsIn(view, next), []);
  assert.deepEqual(repeatsBySwap(view, next, 2, 1), [{ kind: "met", who: [0, 1], round: 1 }]);
  assert.deepEqual(repeatsBySwap(view, next, 3, 4), [{ kind: "bye", who: [4], round: 1 }]);
  assert.deepEqual(repeatsBySwap(view, draft(["1 v 0", "2 v 4"], { byes: [3] }), 0, 1), []);
  assert.deepEqual(repeatsBySwap(view, { ...next, knockout: true }, 2, 1), []);
});

test("where partners rotate, only a partner is a repeat", () => {
  const next = draft(["0 2 v 1 3"]);
  const view = { format: "rotating", rounds: [round(["0 1 v 2 3"]), next] };
  assert.deepEqual(repeatsIn(view, next), []);
  assert.deepEqual(
    repeatsBySwap(view, next, 2, 1).map(({ kind, who }) => `${kind} ${who}`),
    ["partners 0,1", "partners 2,3"],
  );
});

test("a form starts from the result or the finished sheet, and never from a match in play", () => {
  const texts = (each) => entryFor(1, 1, each).texts;
  assert.deepEqual(texts(done), ["200", "10"]);
  assert.deepEqual(texts(finished), ["5", "210"]);
  assert.deepEqual(texts({ ...finished, live: { ...finished.live, over: false } }), ["", ""]);
  assert.deepEqual(texts(table("0 v 1", { score: [0, 0], absent: [1] })), ["", ""]);
});

test("only those who played need a score", () => {
  const read = (sides, texts, absent = []) => readEntry({ was: table(sides), texts, absent });
  assert.deepEqual(read("0 v 1 v 2 v 3", ["", "-3", "1e2", " 06 "]).unread, [0, 1, 2]);
  assert.deepEqual(read("0 v 1", ["x", "50"], [1]), { result: { score: [0, 0], absent: [1] }, unread: [] });
  assert.deepEqual(read("0 v 1 v 2 v 3", ["6", "9", "2", ""], [3, 1]).result, {
    score: [6, 0, 2, 0],
    absent: [1, 3],
  });
});

test("a plan sends only what its format takes, and each fault has its place", () => {
  const kind = (format, game = "partner", seats = 4) => ({ game, seats, format });
  const kinds = [kind("swiss"), kind("swiss", "cut-throat", 2), kind("rotating"), kind("swiss", "gallinazo")];
  assert.deepEqual(kinds.map(takesFinals), [true, true, false, false]);
  const plan = { name: " Cup ", rounds: "three", finals: 4, minutes: "" };
  assert.deepEqual(readPlan(plan, kind("knockout")), {
    values: { name: "Cup", rounds: null, finals: 0, minutes: 0 },
    faults: {},
  });
  const { faults } = readPlan({ ...plan, name: " ", minutes: "9999" }, kind("swiss"));
  assert.deepEqual(Object.keys(faults), ["name", "rounds", "minutes"]);
  assert.equal(placeOf({ code: "bad-name", params: { limit: 20, entrant: 0 } }), "roster");
  assert.equal(placeOf({ code: "bad-name", params: { limit: 60 } }), "name");
});
