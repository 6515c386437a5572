import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const WEB = new URL("../../../src/keybone/web/", import.meta.url);
const load = (path) => import(new URL(`${path}.js`, WEB));
const { matchAt } = await load("game/position");
const { unseen } = await load("game/reading");
const { viewOf } = await load("game/view");
const { settings } = await load("lib/settings");
const { hasText, loadTexts } = await load("lib/text");
const { dayAfter, isDay } = await load("lib/days");
const { summarise } = await load("practice/summary");
const { Answer } = await load("puzzles/answer");
const { following, inOrder, matching, nextUnsolved, puzzleOfDay, themesOf } = await load("puzzles/choosing");
const { judge, viewsOf, wholePosition } = await load("puzzles/puzzle");

const shipped = inOrder(JSON.parse(readFileSync(new URL("puzzles/shipped.json", WEB))));

/** The position with two hidden tiles swapped, in each way that leaves its moves possible. */
function* redeals(position) {
  const match = matchAt(position);
  const hidden = unseen(viewOf(match, match.hand.turn));
  for (const [at, a] of hidden.entries()) {
    for (const b of hidden.slice(at + 1)) {
      const swap = (tiles) => tiles.map((tile) => ({ [a]: b, [b]: a })[tile] ?? tile);
      const other = { ...position, racks: position.racks.map(swap), boneyard: swap(position.boneyard) };
      const moved = other.racks.some((rack, seat) => rack.includes(a) !== position.racks[seat].includes(a));
      try {
        if (moved && matchAt(other).hand?.opener === match.hand.opener) yield other;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
    }
  }
}

test("no step of any shipped puzzle looks different when hidden tiles are redealt", () => {
  let compared = 0;
  for (const puzzle of shipped) {
    const [position] = redeals(wholePosition(puzzle));
    if (!position) continue;
    assert.equal(JSON.stringify(viewsOf({ position })), JSON.stringify(viewsOf(puzzle)), puzzle.id);
    compared++;
  }
  assert.ok(compared > shipped.length / 2);
});

test("each shipped puzzle has one solution, and words for its answer in both languages", async () => {
  const questions = shipped.map((puzzle) => ({ puzzle, view: viewsOf(puzzle).at(-1) }));
  for (const language of ["en", "es"]) {
    settings.language = language;
    await loadTexts(["table", "coach", "puzzles"]);
    for (const { puzzle, view } of questions) {
      const solutions = view.legal.filter((move) => judge(puzzle, move) !== "wrong");
      assert.deepEqual(solutions, [puzzle.options[0].move], puzzle.id);
      assert.ok(hasText(`theme.${puzzle.theme}.line`), puzzle.theme);
      // A text or a slot that is missing is reported to the console.
      for (const move of view.legal) Answer({ puzzle, view, move, standing: "" });
    }
  }
});

function wordsIn(node) {
  if (Array.isArray(node)) return node.map(wordsIn).join("");
  if (node?.type) return wordsIn(node.props.textContent ?? node.props.children);
  return typeof node === "string" ? node.replaceAll("\u2060", "") : "";
}

/** The paragraphs of an answer to a shipped puzzle, with these changes to it. */
async function said(id, move, changes = {}, language = "en") {
  settings.language = language;
  await loadTexts(["table", "coach", "puzzles"]);
  const puzzle = { ...shipped.find((each) => each.id === id), ...changes };
  const { children } = Answer({ puzzle, view: viewsOf(puzzle).at(-1), move, standing: "" }).props;
  return children
    .flat()
    .filter((child) => child?.type === "p")
    .map(wordsIn);
}

test("an answer starts with the best move's value and that of the move made", async () => {
  const first = async (...answer) => (await said(...answer))[0];
  assert.equal(
    await first("3b069f9a32", "0-0"),
    "The best move is 2-0: +46 points on average, against −14 for yours.",
  );
  assert.equal(
    await first("20113e9e40", "2-2", {}, "es"),
    "La mejor es 6-2 por el seis: 91% de ganar, contra 22% con la tuya.",
  );
  assert.equal(await first("90d180fc2c", "0-3"), "Nothing beats 3-0: 2.3 points to expect.");
});

test("the reason is about the move made, or else says which move it is about", async () => {
  const reason = async (...answer) => (await said("20113e9e40", ...answer))[1];
  assert.match(await reason("2-2"), /^Winston laid .* 2-2 leaves it\.$/);
  assert.doesNotMatch(await reason("2-6"), /^Compared|2-2/);
  const lead = /^Compared with the next best move, 6-2 on the two: \w/;
  assert.match(await reason("6-2"), lead);
  assert.match(await reason("2-2", { further_reasons: undefined }), lead);
});

test("a blunder's reason, or the lack of one, is about the move made at the table", async () => {
  const own = { played: "2-6", further_reasons: undefined };
  const [, reason, note] = await said("20113e9e40", "2-6", own);
  assert.equal(note, "At the table, your move was 6-2 on the two.");
  const lead = "Compared with your move at the table, 6-2 on the two: ";
  assert.deepEqual((await said("20113e9e40", "2-2", own)).slice(1), [lead + reason]);
  const bare = { ...own, reason: null };
  const [, none] = await said("20113e9e40", "2-6", bare);
  assert.match(none, /^No single fact explains/);
  assert.equal((await said("20113e9e40", "6-2", bare))[1], lead + none);
  assert.match((await said("20113e9e40", "2-6", bare, "es"))[1], /^Ningún dato/);
});

test("tomorrow's answer is in neither figure of the streak until its day comes", () => {
  const entries = ["2026-12-31", "2027-01-01"].map((id) => ({ kind: "daily", id, at: 1, right: true }));
  assert.deepEqual(summarise(entries.slice(1), "2026-12-31").streak, { current: 0, best: 0 });
  assert.deepEqual(summarise(entries, "2026-12-31").streak, { current: 1, best: 1 });
  assert.deepEqual(summarise(entries, "2027-01-01").streak, { current: 2, best: 2 });
});

test("a game is offered only the themes that it has puzzles on", () => {
  const offers = (game) => themesOf(shipped, game).includes("bonus");
  assert.deepEqual(["", "quinientos", "partner"].map(offers), [true, true, false]);
});

test("a move within the doubt solves a blunder, unless it is the blunder or the match decided", () => {
  const values = { "6-4": 60, "6-1": 55.5, "4-2": 54, "6-0": 30 };
  const options = Object.entries(values).map(([move, value]) => ({
    move,
    value,
    margin: move === "6-4" ? 3 : 4,
  }));
  const verdicts = (more) => ["6-4R", "6-1L", "4-2", "6-0"].map((move) => judge({ options, ...more }, move));
  assert.deepEqual(verdicts({ played: "6-0" }), ["best", "close", "wrong", "wrong"]);
  assert.deepEqual(verdicts({ played: "6-1R" }), ["best", "wrong", "wrong", "wrong"]);
  assert.deepEqual(verdicts({ played: "6-0", stake: {} }), ["best", "wrong", "wrong", "wrong"]);
  const fewerIsBetter = [1, 9].map((value) => ({ move: `6-${value % 7}`, value, margin: 1 }));
  assert.equal(judge({ options: fewerIsBetter }, "6-2"), "wrong");
});

test("a daily puzzle has three moves or more, and none returns until all have had their day", () => {
  const fit = shipped.filter(({ options }) => options.length > 2);
  assert.ok(fit.length >= 7);
  const days = fit.map((_, n) => dayAfter("2028-02-25", n));
  assert.deepEqual(inOrder(days.map((day) => puzzleOfDay(shipped, day))), fit);
});

test("only a real date is a day", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "2027", "1969-12-31", "today", ""];
  assert.deepEqual(texts.filter(isDay), ["2028-02-29"]);
});

test("the next puzzle fits the filters, and is a new one before it is a missed one", () => {
  const all = [..."abcde"].map((id, at) => ({
    ...{ id, position: { game: at < 4 ? "partner" : "chiva" } },
    ...{ theme: at % 2 ? "pass" : "block", level: at < 2 ? 1 : 2 },
  }));
  function next(after, answered, solved, filters = {}) {
    const record = { answers: new Set(answered), solved: new Set(solved) };
    return nextUnsolved(all, matching(all, filters), record, after)?.id;
  }
  assert.equal(next("", "", ""), "a");
  assert.equal(next("e", "e", "e"), "a");
  assert.equal(next("a", "abc", "c"), "d");
  assert.equal(next("c", "abcde", "acde"), "b");
  assert.equal(next("b", "abcde", "acde"), undefined);
  assert.equal(next("b", "", "", { game: "chiva" }), "e");
  assert.equal(next("", "", "", { theme: "pass", level: 2 }), "d");
  assert.equal(following(all.slice(1), "a").id, "b");
});
