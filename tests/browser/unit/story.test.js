// What the table says at the end of a hand of a game for points.
import assert from "node:assert/strict";
import test from "node:test";
import { targetOf } from "../../../src/keybone/web/game/rules.js";
import { scoreMatch } from "../../../src/keybone/web/game/scoring.js";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const load = (path) => import(`../../../src/keybone/web/${path}.js`);
const { settings } = await load("lib/settings");
const { loadTexts } = await load("lib/text");
const { headline, tellResult, tellStory } = await load("scene/story");
const { tellSum } = await load("scene/sum");

const hand = (ending, seat, ...pips) => ({ ending, seat, pips });
const OUT = hand("out", 1, 5, 0, 7, 8);
const CAPICU = hand("either-end", 0, 0, 12, 8, 11);
const CHUCHAZO = hand("chuchazo", 3, 4, 6, 9, 0);
const BLOCK = hand("block", 1, 4, 20, 6, 9);
const TIE = hand("block", 1, 4, 7, 6, 3);

/** Ann's view after these hands. */
function viewAfter(game, house, hands, more) {
  const { scored, standing } = scoreMatch({ game, seats: 4, house }, hands);
  const { result, before } = scored.at(-1);
  return {
    ...standing,
    ...{ game, rules: house, target: targetOf(game, house), hand_number: hands.length, seat: 0 },
    seats: ["Ann", "Ben", "Cal", "Dee"].map((name) => ({ name })),
    over: standing.winners.length > 0,
    result: { ...result, before: before.score, score: standing.score },
    ...more,
  };
}

const plain = (text) => text.replaceAll("\u2060", "").replaceAll("\u00a0", " ");

async function told(view, language = "en") {
  settings.language = language;
  await loadTexts(["table"]);
  const { result } = view;
  return plain(
    [headline(view, result).title, tellSum(view.rules, result), tellStory(view, result)].join(" | "),
  );
}

const CASES = {
  "a capicú earns its bonus, with the second hand's premio": [
    ["quinientos", [], [OUT, CAPICU]],
    "Capicú! | 31 + 75 premio + 100 capicú = 206 | You went out on a tile that fits both ends. You and Cal lead 206-120, with 294 to go.",
  ],
  "a capicú that earns nothing is only cheered": [
    ["doscientos", [], [CAPICU]],
    "Capicú! | 12 + 8 + 11 = 31 points | You went out on a tile that fits both ends. You and Cal lead 31-0, with 169 to go.",
  ],
  "a chuchazo that ends the match keeps its name": [
    ["quinientos", ["target=200"], [CHUCHAZO]],
    "Chuchazo! Their match | 19 + 100 premio + 100 chuchazo = 219 | Dee went out on the double blank. Ben and Dee win the match 219-0.",
  ],
  "a block spends its premio, and its winners may still be behind": [
    ["quinientos", [], [OUT, BLOCK]],
    "Tranque! | 4 + 20 + 6 + 9 = 39 points | You and Cal win the block, 10 against 29. The premio of 75 is lost. Ben and Dee lead 120-39, with 380 to go.",
  ],
  "a block is paid where the house says so, and the counts that were added are named": [
    ["quinientos", ["block-premio", "opponents-only"], [BLOCK]],
    "Tranque! | 29 + 100 premio = 129 | You and Cal win the block, 10 against 29. Only the losers’ counts are added, 20 and 9. You lead 129-0, with 371 to go.",
  ],
  "a tie spends its premio even then": [
    ["quinientos", ["block-premio", "opponents-only"], [TIE]],
    "Tied tranque! |  | Blocked. Both sides hold 10, so nobody scores. The premio of 100 is lost. It is level at 0-0.",
  ],
  "after the fourth hand there is no premio to spend": [
    ["quinientos", [], [TIE, TIE, TIE, TIE, BLOCK], { seat: null }],
    "Tranque! | 4 + 20 + 6 + 9 = 39 points | Ann and Cal win the block, 10 against 29. They lead 39-0, with 461 to go.",
  ],
  "a hand on its own says nothing of a match": [
    ["quinientos", [], [OUT], { alone: true }],
    "They win the hand | 20 + 100 premio = 120 | Ben went out.",
  ],
};

for (const [name, [position, words]] of Object.entries(CASES)) {
  test(name, async () => {
    const view = viewAfter(...position);
    assert.equal(await told(view), words);
    assert.notEqual(await told(view, "es"), words);
  });
}

test("the sum and the standing are read aloud", async () => {
  const view = viewAfter("quinientos", [], [BLOCK]);
  await told(view, "es");
  assert.equal(
    plain(tellResult(view, view.result)),
    "¡Tranque! Tú y Cal ganan el tranque, 10 contra 29. El premio de 100 se pierde. Cuentas: Tú 4, Ben 20, Cal 6, Dee 9. La mano vale 4 + 20 + 6 + 9 = 39 puntos. Ustedes van 39-0, a 461 de ganar.",
  );
});
