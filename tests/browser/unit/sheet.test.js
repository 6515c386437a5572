import assert from "node:assert/strict";
import test from "node:test";
import { castOf, mergers, recast } from "../../../src/keybone/web/sheet/cast.js";
import { changesTo, ownParts } from "../../../src/keybone/web/sheet/differences.js";
import { followed } from "../../../src/keybone/web/sheet/draft.js";
import { apply, checksumOf, earlyEnd, write } from "../../../src/keybone/web/sheet/model.js";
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

test("two seats with one name stay two people, and one name for two people is a merger", () => {
  const matches = [{ players: ["Anne", "Béa"] }, { players: ["Ann", "Ann"] }];
  const cast = castOf(matches);
  assert.deepEqual(cast.names, ["Ann", "Ann", "Anne", "Béa"]);
  assert.deepEqual(mergers(matches, recast(cast, ["Ann", "Ann B", "Ann", "Bea"])), [
    ["Ann", ["Anne", "Ann"]],
  ]);
});
