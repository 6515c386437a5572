import assert from "node:assert/strict";
import test from "node:test";
import { colourOf } from "../../../src/keybone/web/scene/colours.js";

const [SKY, CORAL, LILAC, LIME, INDIGO] = [0, 1, 2, 3, 7];

function shown(game, ...chosen) {
  const seats = chosen.map((colour) => ({ name: null, colour }));
  return seats.map((_, seat) => colourOf({ game, seats }, seat));
}

test("partners share a colour, and the other side's is not like it", () => {
  assert.deepEqual(shown("partner", INDIGO, null, LIME, null), [INDIGO, CORAL, INDIGO, CORAL]);
  assert.deepEqual(shown("partner", SKY, LILAC, null, LIME), [SKY, LIME, SKY, LIME]);
});

test("playing alone, people keep their own colours and no two seats have the same", () => {
  assert.deepEqual(shown("cut-throat", INDIGO, LILAC, INDIGO, null), [INDIGO, LILAC, CORAL, LIME]);
  assert.equal(new Set(shown("cut-throat", null, null, null, null)).size, 4);
});
