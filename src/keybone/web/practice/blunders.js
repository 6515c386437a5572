// The blunders that a player sees in a review. The server finds the same ones, but perhaps not yet: it grades when it
// is idle, and has a match from this device only once that is over.
import { keep, now } from "./store.js";

/** `coaching/blunders.py` makes the same ids. */
const PRIME = 2 ** 47 - 115;

/** @param {string[][]} racks @param {number} step */
function idOf(racks, step) {
  const text = `${racks.flatMap((rack) => [...rack].sort()).join("")}${step}`;
  return [...text].reduce((digest, letter) => (digest * 31 + letter.charCodeAt(0)) % PRIME, 0).toString(16);
}

/** Keeps the reader's own, from one reviewed hand of a match.
 * @param {import("../coach/types.js").Match} match @param {import("../coach/types.js").ListedHand} hand
 * @param {import("../wire/types.js").Review} review */
export function keepBlunders(match, { position, yours, by_bot }, { measure, turns }) {
  // While totals are secret, hands that were kept one by one would add up to them.
  if (!position || !match.score) return;
  const own = turns.filter(
    ({ seat, step, grade }) => seat === yours && grade === "blunder" && !by_bot.includes(step),
  );
  keep(
    own.map(({ step, seat: _, ...verdict }) => ({
      ...verdict,
      kind: "blunder",
      id: idOf(position.racks, step),
      at: now(),
      position: { ...position, moves: position.moves.slice(0, step) },
      measure,
    })),
  );
}
