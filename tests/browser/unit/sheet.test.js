import assert from "node:assert/strict";
import test from "node:test";
import { castOf, mergers, recast } from "../../../src/keybone/web/sheet/cast.js";
import { changesTo, ownParts } from "../../../src/keybone/web/sheet/differences.js";
import {
  firstDraft,
  followed,
  otherWay,
  readDraft,
  resumed,
  tilesGone,
  withEnding,
} from "../../../src/keybone/web/sheet/draft.js";
import {
  apply,
  callTime,
  checksumOf,
  earlyEnd,
  lineOf,
  rulesOf,
  write,
} from "../../../src/keybone/web/sheet/model.js";
import { addedAfter, reconciled } from "../../../src/keybone/web/sheet/reconcile.js";
import { removedAfter } from "../../../src/keybone/web/sheet/removed.js";

const NAMES = ["Ann", "Béa", "Cal", "Dee"];
const SWAPPED = ["Ann", "Cal", "Dee", "Béa"];
const won = (seats) => [...seats].map((seat) => ({ ending: "won", seat: Number(seat), pips: null }));
const sheetOf = (seats, version = seats.length, players = NAMES) => ({
  game: "chiva",
  rules: [],
  version,
  matches: [{ players, hands: won(seats) }],
});
/** The server's sheet, after it has been each of these in turn. */
const served = (...history) => ({
  ...sheetOf(history.at(-1), history.length),
  checksums: history.map((seats) => checksumOf(sheetOf(seats))),
});
const keeping = (sheet, waiting = []) => ({ sheet, waiting, edition: 0, theirs: null });

function seeded(seed) {
  return (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

test("a device takes the server's sheet unasked only if that grew from its own", () => {
  const asks = (theirs) => Boolean(reconciled(keeping(sheetOf("02")), theirs).theirs);
  assert.equal(asks(served("0", "02")), false);
  assert.equal(asks(served("0", "02", "12")), false);
  assert.equal(asks(served("0")), true);
  assert.equal(asks(served("0", "01")), true);
  assert.equal(asks(served("0", "01", "013")), true);
  // A version too old for the server to remember.
  assert.equal(asks(sheetOf("021")), false);
  assert.equal(asks(sheetOf("011")), true);
});

test("hands are offered as additions only if that is what they were", () => {
  const waiting = (change) => [{ ...change, version: 1, checksum: checksumOf(sheetOf("0")) }];
  const added = (kept, theirs) => addedAfter(kept, theirs)?.hands;
  const appended = keeping(sheetOf("02"), waiting(write(1, 2, 0, won("2"))));
  assert.deepEqual(added(appended, served("0", "01")), won("2"));
  assert.equal(added(appended, served("0", "00", "000", "0000")), undefined);
  assert.equal(
    added(keeping(sheetOf("2", 2), waiting(write(1, 1, 1, won("2")))), served("0", "01")),
    undefined,
  );
  assert.equal(added(keeping(sheetOf("023")), served("0", "01", "013")), undefined);
});

test("a hand differs if other people sat in its seats", () => {
  assert.deepEqual(ownParts(sheetOf("01"), sheetOf("01", 2, SWAPPED))[0].numbers, [1, 2]);
  assert.deepEqual(ownParts(sheetOf("01"), sheetOf("01", 2, ["Anne", ...NAMES.slice(1)]))[0].numbers, []);
});

test("any sheet can be turned into any other", () => {
  const random = seeded(1);
  const anyMatch = () =>
    sheetOf(
      Array.from({ length: random(4) }, () => random(2)),
      0,
      random(3) ? NAMES : SWAPPED,
    ).matches[0];
  const anySheet = () => ({ ...sheetOf(""), matches: Array.from({ length: 1 + random(3) }, anyMatch) });
  for (let round = 0; round < 2000; round++) {
    const [from, to] = [anySheet(), anySheet()];
    assert.deepEqual(changesTo(from, to).reduce(apply, from).matches, to.matches);
  }
});

test("deleted hands, put back in any order, make the match that there was", () => {
  const random = seeded(2);
  for (let round = 0; round < 2000; round++) {
    const whole = sheetOf(Array.from({ length: 8 }, () => random(4)));
    let [sheet, removed] = [whole, []];
    const enter = (change) => {
      const after = apply(sheet, change);
      [sheet, removed] = [after, removedAfter(removed, sheet, after, { change })];
    };
    const count = 1 + random(8);
    for (let gone = 0; gone < count; gone++) enter(write(1, 1 + random(8 - gone), 1, []));
    for (let left = count; left > 0; left--) {
      const each = removed[random(left)];
      enter(write(1, each.after + 1, 0, [each.hand]));
    }
    assert.deepEqual([sheet.matches, removed], [whole.matches, []]);
  }
});

test("the hands that a change cuts off are the ones that are kept", () => {
  for (const [seats, change, numbers] of [
    ["000121", write(1, 4, 1, won("2")), [5, 6]],
    ["000121", write(1, 4, 1, []), [4, 6]],
    ["0002", write(1, 1, 0, won("2")), [4]],
  ]) {
    const before = sheetOf(seats);
    const removed = removedAfter([], before, apply(before, earlyEnd(before, change).change), { change });
    assert.deepEqual(
      removed.map((each) => each.number),
      numbers,
    );
  }
});

test("counts that were typed stay with their people when the seats change", () => {
  const draft = { ending: "blocked", seat: 1, texts: ["1", "2", "3", "4"], racks: [[], ["1-1"], [], []] };
  const before = sheetOf("0");
  const { seat, texts, racks } = followed(
    draft,
    before,
    apply(before, { do: "next-match", players: SWAPPED }),
  );
  assert.deepEqual([seat, texts, racks[3]], [3, ["1", "3", "4", "2"], ["1-1"]]);
});

const total = (ending, seat, points) => ({ ending, seat, pips: null, points });
const forPoints = (...hands) => ({
  ...sheetOf(""),
  game: "quinientos",
  matches: [{ players: NAMES, hands }],
});
const RULES = rulesOf(forPoints());
const FIRST_HAND = { place: { match: 1, number: 1, erase: 1 } };

test("two hands that differ only in their totals are different hands", () => {
  const [ours, theirs] = [31, 13].map((points) => forPoints(total("out", 0, points)));
  assert.deepEqual(ownParts(ours, theirs)[0].numbers, [1]);
  assert.deepEqual(changesTo(theirs, ours).reduce(apply, theirs).matches, ours.matches);
});

test("a hand by itself has the premio of its number", () => {
  const premios = [1, 2, 3, 4, 5].map((number) => lineOf(RULES, total("out", 0, 31), number).sum.premio);
  assert.deepEqual(premios, [100, 75, 50, 25, 0]);
});

test("an erasure that brings a premio within reach can end the match sooner", () => {
  const tie = { ending: "tie", seat: null, pips: null };
  const sheet = { ...forPoints(tie, total("out", 0, 10), total("out", 1, 10)), rules: ["target=100"] };
  assert.deepEqual(earlyEnd(sheet, write(1, 1, 1, [])).extra, { n: 1, first: 3, last: 3 });
});

test("a correction starts as the hand that it corrects, however a new one would be typed", () => {
  const counted = { ending: "blocked", seat: 1, pips: [5, 14, 9, 10] };
  for (const hand of [total("chuchazo", 2, 22), total("won", 1, 62), counted])
    for (const byCounts of [false, true])
      assert.deepEqual(readDraft(RULES, firstDraft(forPoints(hand), { ...FIRST_HAND, byCounts })).hand, hand);
});

test("the winner of a block is never taken for its blocker, nor the blocker for its winner", () => {
  const counted = firstDraft(forPoints({ ending: "blocked", seat: 1, pips: [5, 14, 9, 10] }), FIRST_HAND);
  const summed = otherWay(RULES, counted);
  assert.deepEqual(readDraft(RULES, summed).hand, total("won", 0, 38));
  assert.deepEqual(otherWay(RULES, summed).texts, counted.texts);
  assert.equal(otherWay(RULES, summed).seat, null);
  assert.equal(withEnding(RULES, counted, "out").seat, null);
  assert.equal(withEnding(RULES, summed, "out").seat, 0);
});

test("a total that is no whole number of the set's pips is wrong as soon as it is typed", () => {
  for (const text of ["0", "154", "-3", "3.5", "31+75"]) {
    const draft = { ...firstDraft(forPoints(), {}), total: { text, tiles: [] } };
    assert.deepEqual(readDraft(RULES, draft).wrong, [{ code: "impossible-points", most: 153 }]);
  }
});

test("after a chuchazo nobody holds the double blank, even if it was tapped first", () => {
  const tapped = { racks: [[], ["0-0", "2-1"], [], []], total: { text: "3", tiles: ["0-0", "2-1"] } };
  const draft = withEnding(RULES, { ...firstDraft(forPoints(), {}), ...tapped }, "chuchazo");
  assert.deepEqual([draft.racks[1], draft.total.tiles], [["2-1"], ["2-1"]]);
  assert.deepEqual([tilesGone(RULES, "chuchazo"), tilesGone(RULES, "out")], [["0-0"], []]);
});

test("a hand that was left comes back only soon, by the same tap, and for the player who was tapped", () => {
  const first = firstDraft(forPoints(), { seat: 2 });
  const draft = { ...first, total: { text: "31", tiles: [] } };
  const left = { draft, opened: "here", time: 0 };
  const now = { opened: "here", time: 5000 };
  assert.equal(resumed(first, left, now), draft);
  assert.equal(resumed(first, left, { ...now, opened: "there" }), first);
  assert.equal(resumed(first, left, { ...now, time: 300_000 }), first);
  assert.equal(resumed(first, { ...left, draft: { ...draft, seat: 1 } }, now), first);
  const correction = { ...first, ...FIRST_HAND };
  assert.equal(resumed(correction, left, now), correction);
});

test("two seats with one name stay two people, and one name for two people is a merger", () => {
  const matches = [{ players: ["Anne", "Béa"] }, { players: ["Ann", "Ann"] }];
  const cast = castOf(matches);
  assert.deepEqual(cast.names, ["Ann", "Ann", "Anne", "Béa"]);
  assert.deepEqual(mergers(matches, recast(cast, ["Ann", "Ann B", "Ann", "Bea"])), [
    ["Ann", ["Anne", "Ann"]],
  ]);
});

test("an ending at time is a difference between two phones, which either can make the other's", () => {
  const open = sheetOf("02");
  const ended = apply(open, callTime(open, true));
  assert.ok(reconciled(keeping(ended), served("0", "02", "02", "02")).theirs);
  assert.ok(reconciled(keeping(ended), { ...open, version: 9 }).theirs);
  const longer = apply(ended, write(1, 3, 0, won("0")));
  assert.equal(longer.matches[0].at_time, true);
  const versions = [open, ended, longer, sheetOf("020"), sheetOf("")];
  for (const from of versions)
    for (const to of versions) assert.deepEqual(changesTo(from, to).reduce(apply, from).matches, to.matches);
});
