// What a live table says outside the play of a hand.
import assert from "node:assert/strict";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const load = (path) => import(`../../../src/keybone/web/${path}.js`);
const { loadTexts } = await load("lib/text");
const { LeaveDialog } = await load("table/menu");
await loadTexts(["live"]);

/** What the person in seat 0 is told, with a person or a bot in the other seat. */
function onLeaving(phase, kind) {
  const view = { phase, over: phase === "over", seat: 0, seats: [{ kind: "person" }, { kind }] };
  return LeaveDialog({ table: { view } }).props.text;
}

test("leaving says what becomes of the seat, and speaks of ending only a match that is going on", () => {
  assert.match(onLeaving("lobby", "person"), /^Your seat will be open/);
  assert.match(onLeaving("play", "person"), /^A bot takes your seat/);
  assert.match(onLeaving("play", "bot"), /^This ends the match/);
  for (const kind of ["person", "bot"])
    assert.equal(onLeaving("over", kind), "You give up your seat, and any rematch will be without you.");
});
