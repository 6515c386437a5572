import assert from "node:assert/strict";
import test from "node:test";
import { lineUps } from "../../../src/keybone/web/review/line-ups.js";

/** The numbers of each line-up's hands, where these players held seat 1 in turn. */
function spells(...played) {
  const hands = played.map(([name, yours = null], at) => ({ number: at + 1, players: ["Ann", name], yours }));
  return lineUps(hands, [[0], [1]]).map((lineUp) => lineUp.hands.map(({ number }) => number));
}

test("each player of a seat has their own hands, even after coming back", () => {
  assert.deepEqual(spells(["Ben"], ["Eve"], ["Ben"]), [[1, 2, 3], [1, 3], [2]]);
});

test("the reader is one person under two names, and is not an earlier namesake", () => {
  assert.deepEqual(spells(["Ben"], ["Ben", 1], ["Benny", 1]), [[1, 2, 3], [2, 3], [1]]);
});
