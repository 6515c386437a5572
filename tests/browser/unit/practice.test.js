import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
globalThis.dispatchEvent = () => {};

// There is no storage here, so this is also what a browser that blocks it does.
const load = (path) => import(`../../../src/keybone/web/${path}.js`);
const { forgetAll, remember } = await load("lib/storage");
const { keepBlunders } = await load("practice/blunders");
const { dayAfter, localDay, untilTomorrow } = await load("lib/days");
const { keep, merge, ownEntries } = await load("practice/store");
const { summarise } = await load("practice/summary");
const { MOST_BLUNDERS } = await load("wire/constants");

const daily = (id, right = true, at = 1) => ({ kind: "daily", id, at, move: "6-1", right });
const become = (id, ...others) => remember("player", { id, name: null, others });
const ids = () => ownEntries().map(({ id }) => id);
const waiting = () => summarise(ownEntries(), localDay()).blunders;

beforeEach(() => forgetAll(""));

test("a streak lives through today until today's is missed", () => {
  const days = ["2026-12-31", "2027-01-01", "2026-02-28", "2026-03-01", "2026-03-02"].map((day) =>
    daily(day),
  );
  const streak = (day, ...more) => summarise([...days, ...more], day).streak;
  assert.deepEqual(streak("2027-01-01"), { current: 2, best: 3 });
  assert.equal(streak("2027-01-02").current, 2);
  assert.equal(streak("2027-01-02", daily("2027-01-02", false)).current, 0);
  assert.equal(streak("2027-01-03").current, 0);
  assert.equal(streak("2027-01-03", daily("2027-01-02", false), daily("2027-01-03")).current, 1);
});

test("a day is the device's own", () => {
  process.env.TZ = "America/Jamaica";
  assert.equal(localDay(new Date("2027-01-01T04:59Z")), "2026-12-31");
  assert.equal(localDay(new Date("2027-01-01T05:00Z")), "2027-01-01");
});

test("an open page is woken as its day ends, also when the clocks change", () => {
  // Havana's clocks change in the first hour of the day.
  for (const zone of ["America/Jamaica", "America/Havana", "Europe/London"]) {
    process.env.TZ = zone;
    for (const time of [
      "03-13T12:00",
      "03-14T12:00",
      "03-28T00:30",
      "11-06T12:00",
      "11-07T04:30",
      "12-31T23:59",
    ]) {
      const now = new Date(`2027-${time}Z`);
      const [before, after] = [-1, 0].map((step) => new Date(now.getTime() + untilTomorrow(now) + step));
      assert.deepEqual(
        [localDay(before), localDay(after)],
        [localDay(now), dayAfter(localDay(now), 1)],
        `${zone} ${time}`,
      );
    }
  }
});

test("rounds add up by level and by kind", () => {
  const score = (right, asked) => ({ asked, right });
  const round = (level, scores) => ({ kind: "round", at: 1, level, scores });
  const { drillsByLevel, drillsByKind } = summarise(
    [
      round(1, { lacks: score(3, 4), count: score(1, 4) }),
      round(1, { lacks: score(3, 4) }),
      round(3, { hard: score(0, 2) }),
    ],
    localDay(),
  );
  assert.deepEqual(drillsByLevel, {
    1: { rounds: 2, ...score(7, 12), best: score(3, 4) },
    3: { rounds: 1, ...score(0, 2), best: score(0, 2) },
  });
  assert.deepEqual(drillsByKind, { lacks: score(6, 8), count: score(1, 4), hard: score(0, 2) });
});

test("an answer gives way only to an earlier one from another device", () => {
  keep([daily("a", false, 10)]);
  keep([daily("a", true, 5)]);
  merge([daily("a", true, 20)]);
  assert.deepEqual(ownEntries(), [daily("a", false, 10)]);
  merge([daily("a", true, 5)]);
  assert.deepEqual(ownEntries(), [daily("a", true, 5)]);
});

test("a player gets what was nobody's or was merged into them, and nothing of anybody else's", () => {
  keep([daily("a")]);
  become("ann");
  assert.deepEqual(ids(), ["a"]);
  become("ben", "ann");
  keep([daily("b")]);
  assert.deepEqual(ids(), ["b"]);
  remember("signed-out", ["ben"]);
  become("heir");
  assert.deepEqual(ids(), ["a"]);
  become("ben", "heir");
  assert.deepEqual(ids(), ["b"]);
});

test("a review keeps the reader's own blunders, once, and none while totals are secret", () => {
  const position = { racks: [["6-6", "1-0"], ["2-2"]], moves: ["a", "b", "c", "d", "e"] };
  const turn = (step, seat, grade = "blunder") => ({
    step,
    seat,
    grade,
    move: position.moves[step],
    stake: 1,
  });
  const review = { measure: "chance", turns: [turn(0, 0), turn(1, 1), turn(2, 0), turn(4, 0, "mistake")] };
  const hand = { position, yours: 0, by_bot: [0] };
  keepBlunders({ score: null }, hand, review);
  keepBlunders({ score: [0, 0] }, { ...hand, yours: null }, review);
  assert.deepEqual(waiting(), []);
  for (const _ of [1, 2]) keepBlunders({ score: [0, 0] }, hand, review);
  const [blunder, ...others] = waiting();
  assert.deepEqual([blunder.played, blunder.position.moves, blunder.stake, others], ["c", ["a", "b"], 1, []]);
  keep([{ kind: "mended", id: blunder.id, at: 1 }]);
  keepBlunders({ score: [0, 0] }, hand, review);
  assert.deepEqual(waiting(), []);
});

test("only the latest blunders take up room", () => {
  keep(Array.from({ length: MOST_BLUNDERS + 5 }, (_, at) => ({ kind: "blunder", id: `b${at}`, at })));
  assert.deepEqual([waiting().length, waiting().at(-1).id], [MOST_BLUNDERS, "b5"]);
  assert.equal(ownEntries().length, MOST_BLUNDERS);
});
