import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const PACKAGE = new URL("../../../src/keybone/", import.meta.url);
const load = (path) => import(new URL(`web/${path}.js`, PACKAGE));
const { hasText, loadTexts, t } = await load("lib/text");
const { plot } = await load("me/plot");
const { marginText, standingTexts, trendText, weekText } = await load("me/standing");
const { companyText, dayText, lovesName, namesIn, outcomeOf, scoreText } = await load("me/words");
await loadTexts(["me", "table"]);

const NAMES = ["Ann", "Ben", "Cal", "Dee"];
const past = (game, score, winners, losers, rules = []) => ({
  ...{ game, score, winners, losers, rules },
  players: NAMES.slice(0, score.length),
});
const forEachSeat = (match, say) => match.players.map((_, seat) => say({ ...match, seat }));
const outcomes = (match) => forEachSeat(match, (each) => t(`me.past.${outcomeOf(each)}`, each));

test("a past match is told in its own game's words, for each seat", () => {
  assert.deepEqual(outcomes(past("partner", [6, 0, 6, 0], [0, 2], [1, 3])).slice(0, 2), [
    "Gave a six-love",
    "Took a six-love",
  ]);
  assert.deepEqual(outcomes(past("chiva", [0, 4, 0, 4], [1, 3], [0, 2])).slice(0, 2), [
    "Took a chiva",
    "Gave a chiva",
  ]);
  assert.deepEqual(outcomes(past("cut-throat", [2, 6, 0], [1], [0, 2])), [
    "Lost",
    "Gave a six-love",
    "Took a six-love",
  ]);
  assert.deepEqual(outcomes(past("gallinazo", [0, 50, 90, 90], [0], [2, 3])), [
    "Won",
    "Neither won nor paid",
    "Bought the round",
    "Bought the round",
  ]);
});

test("a short match is no six-love, and four equal totals are no win", () => {
  assert.deepEqual(outcomes(past("cut-throat", [2, 0], [0], [1], ["target=2"])), ["Won", "Lost"]);
  const everyone = [0, 1, 2, 3];
  assert.equal(outcomes(past("gallinazo", [40, 40, 40, 40], everyone, everyone))[0], "All level");
});

test("the reader's score and side come first", () => {
  const partner = { ...past("partner", [6, 2, 6, 2], [0, 2], [1, 3]), seat: 3 };
  assert.deepEqual([scoreText(partner), companyText(partner)], ["2–6", "With Ben, against Ann and Cal"]);
  const three = { ...past("cut-throat", [0, 2, 6], [2], [0, 1]), seat: 1 };
  assert.deepEqual([scoreText(three), companyText(three)], ["2–6–0", "Against Ann and Cal"]);
  assert.equal(scoreText({ ...past("gallinazo", [9, 50, 90, 70], [0], [2]), seat: 1 }), "50 pts");
});

test("only the reader's own missing name is filled in", () => {
  assert.deepEqual(namesIn({ players: [null, null], seat: 1 }, "Ben"), ["Player 1", "Ben"]);
  assert.deepEqual(namesIn({ players: ["Ann", "Benny"], seat: 1 }, "Ben"), ["Ann", "Benny"]);
});

test("a day has its year only in another year, and a week is the same in every time zone", () => {
  const noon = new Date(2026, 11, 21, 12) / 1000;
  assert.match(dayText(noon, new Date(2026, 11, 31)), /^Monday,? 21 December$/);
  assert.match(dayText(noon, new Date(2027, 0, 1)), /2026$/);
  process.env.TZ = "America/Jamaica";
  assert.equal(weekText("2026-12-21"), "21 Dec");
});

test("a rival's six-loves are named for the games in which the reader has any", () => {
  const name = (games) =>
    lovesName(Object.entries(games).map(([game, n]) => ({ game, loves_given: 0, loves_taken: n })));
  assert.equal(name({ partner: 0, chiva: 1 }), "Chivas");
  assert.equal(name({ partner: 1, "cut-throat": 2, chiva: 0 }), "Six-loves");
  assert.equal(name({ partner: 1, chiva: 1 }), "Six-loves and chivas");
});

const levels = Object.entries({ random: 5, beginner: 4, regular: 3, expert: 1, champion: 0.9 }).map(
  ([level, loss]) => ({
    level,
    loss,
    margin: 0.3,
  }),
);
const monday = (index) => new Date(Date.UTC(2026, 0, 5 + 7 * index)).toISOString().slice(0, 10);
const weeksOf = (losses, margin = 0.4) =>
  losses.map((loss, index) => ({ week: monday(index), decisions: 100, loss, margin: loss && margin }));

test("a player is put above or below a bot only beyond both margins", () => {
  const said = (loss, margin) => standingTexts({ overall: { loss, margin }, levels });
  assert.deepEqual(said(2, 0.4), [
    "You choose better than the Regular bot.",
    "The Expert bot chooses better than you.",
  ]);
  assert.deepEqual(said(2.55, 0.4), [
    "You choose better than the Beginner bot.",
    "Between you and the Regular bot, it is too close to call.",
    "The Expert bot chooses better than you.",
  ]);
  assert.equal(said(1, 0.2)[1], "Between you and the Champion and Expert bots, it is too close to call.");
  assert.deepEqual(said(9, 1), ["The Random bot chooses better than you."]);
  assert.deepEqual(said(null, null), []);
  assert.deepEqual(standingTexts({ overall: { loss: 2, margin: 0.4 }, levels: [] }), []);
});

test("a change is claimed only beyond the margins, and only from charted weeks", () => {
  const said = (...weeks) => trendText({ measure: "chance", weeks: weeksOf(...weeks) });
  assert.equal(said([3, null]), "");
  assert.match(said([3, 2.5]), /no clear change/);
  assert.equal(
    said([3, 3, null, 9, 2.5, 2.5]),
    "You have improved: from 3.0 in your first 2 weeks on the chart to 2.5 in your last 2.",
  );
  assert.match(said([3, 3, 2.5, 2.5], 0.6), /no clear change/);
  assert.match(said([2, 3]), /^You have slipped: from 2.0 in your first week/);
});

test("a margin is never shown smaller than it is", () => {
  assert.deepEqual(
    [0, 0.3, 0.31].map((margin) => marginText(margin, { measure: "chance" })),
    ["0.1", "0.3", "0.4"],
  );
});

test("every reason that the coach gives is a mistake with a sentence", () => {
  const source = readFileSync(new URL("web/text/en/coach.js", PACKAGE), "utf8");
  const codes = [...source.matchAll(/"reason\.([a-z-]+)"/g)].map(([, code]) => code);
  assert.ok(codes.length > 10);
  assert.deepEqual(
    codes.filter((code) => !hasText(`me.mistake.${code}`)),
    [],
  );
});

test("the chart keeps everything inside it, and the bots' names apart and in order", () => {
  const [width, em] = [300, 15];
  const histories = [[], [2], [0, 0], [0.1, null, 40], Array.from({ length: 26 }, (_, week) => 5 - week / 6)];
  for (const losses of histories) {
    for (const bots of [levels, []]) {
      const drawn = plot(
        { overall: { loss: 0, margin: 0 }, weeks: weeksOf(losses), levels: bots },
        width,
        em,
      );
      assert.equal(drawn.dots.length, losses.filter((loss) => loss !== null).length);
      assert.ok(drawn.ticks.length >= 2 && drawn.ticks.length <= 6);
      for (const { x, from, y, to } of [...drawn.dots, drawn.all]) {
        assert.ok(drawn.left < x && x < drawn.right);
        assert.ok(drawn.top <= from && from <= y && y <= to && to <= drawn.bottom);
      }
      for (const [index, { label }] of drawn.bots.entries())
        assert.ok(label <= drawn.bottom && label >= (drawn.bots[index - 1]?.label ?? 0) + em);
    }
  }
});

test("on the chart better is higher, and a break in play leaves a gap", () => {
  const { dots } = plot(
    { overall: { loss: 2, margin: 0.2 }, weeks: weeksOf([3, 2, null, null, 1]), levels },
    400,
    13,
  );
  assert.ok(dots[0].y > dots[1].y && dots[1].y > dots[2].y);
  assert.equal(Math.round((dots[2].x - dots[1].x) / (dots[1].x - dots[0].x)), 3);
});
