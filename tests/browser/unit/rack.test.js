import assert from "node:assert/strict";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
const { rackOrder } = await import("../../../src/keybone/web/scene/rack.js");

const orderOf = (hand, ...own) => rackOrder({ hand, seat: 0, moves: own.map((move) => [0, move]) });

test("tiles keep their places as others are played, and are sorted again at a draw", () => {
  assert.deepEqual(orderOf(["6-5", "6-1", "4-1", "2-1"]), ["1-6", "1-4", "1-2", "6-5"]);
  assert.deepEqual(orderOf(["6-5", "6-1"], "1-4", "pass", "2-1"), ["1-6", "6-5"]);
  assert.deepEqual(orderOf(["6-5", "6-1"], "1-4", "2-1", "draw"), ["6-5", "6-1"]);
});
