// What the seat on turn can tell of the hand, in the terms that the policy's facts use.
import { movesWithEnds } from "../game/line.js";
import { passedOn, unseen } from "../game/reading.js";
import { seatsOf } from "../game/rules.js";
import { countPips, halves, isTile, NUMBERS } from "../game/tiles.js";
import { avoiding } from "./weighing.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {ReturnType<typeof positionOf>} Position */
/** @typedef {Position["others"][number]} Other */

/** For each number, three digits in base 3: how often a seat has left it newly open, covered it, and let it
 * stand while playing on the other end. @param {ReturnType<typeof movesWithEnds>} moves that seat's */
function marksOf(moves) {
  const [showed, covered, spared] = [0, 1, 2].map(() => NUMBERS.map(() => 0));
  for (const { move, ends } of moves) {
    if (!isTile(move) || !ends.length) continue;
    const [inner, outer] = halves(move);
    showed[outer]++;
    // With equal ends there was no choice of which to cover.
    if (ends[0] === ends[1]) continue;
    spared[ends[0] + ends[1] - inner]++;
    if (inner !== outer) covered[inner]++;
  }
  return NUMBERS.map(
    (n) => Math.min(showed[n], 2) + 3 * Math.min(covered[n], 2) + 9 * Math.min(spared[n], 2),
  );
}

/** For each number that an end has been turned to: who did so first and last, and whether the last made both ends
 * show it. @param {ReturnType<typeof movesWithEnds>} moves @param {(seat: number) => number} placeOf */
function openersOf(moves, placeOf) {
  /** @type {({ first: number, last: number, squared: boolean } | undefined)[]} */
  const openers = [];
  for (const { seat, move, ends } of moves) {
    if (!isTile(move) || !ends.length) continue;
    const [inner, outer] = halves(move);
    if (inner === outer) continue;
    const last = placeOf(seat);
    openers[outer] = { first: openers[outer]?.first ?? last, last, squared: ends.includes(outer) };
  }
  return openers;
}

/** 0 if it is laid, 1 if unseen, 2 if in the rack.
 * @param {string} tile @param {string[]} hidden @param {string[]} rack */
export const whereabouts = (tile, hidden, rack) => (rack.includes(tile) ? 2 : Number(hidden.includes(tile)));

/** It is rounded in single precision, as the engine does. @param {string[]} pool @param {number} count */
const expectedPips = (pool, count) =>
  Math.round(Math.fround(Math.fround(countPips(pool) / Math.max(pool.length, 1)) * count));

/** @param {View} view of a seat that is about to lay a tile, or to hand the pose over */
export function positionOf(view) {
  const { rules, hand, ends, counts, boneyard } = view;
  const me = Number(view.seat);
  const [hidden, moves] = [unseen(view), movesWithEnds(view)];
  // A tile that this seat has just drawn is about to be laid, so what it lacked before still holds.
  const lacks = passedOn({ ...view, moves: [...view.moves, [me, view.legal[0]]] });
  const marks = seatsOf(rules).map((seat) => marksOf(moves.filter((each) => each.seat === seat)));
  const after = seatsOf(rules)
    .slice(1)
    .map((step) => (me + step) % rules.seats);
  const pools = after.map((seat) => avoiding(hidden, lacks[seat]));
  /** @param {string} tile */
  const hasOnePlace = (tile) => !boneyard && pools.filter((pool) => pool.includes(tile)).length === 1;
  const others = after.map((seat, place) => ({
    count: counts[seat],
    mayHold: pools[place],
    mustHold: pools[place].filter(hasOnePlace),
    pips: expectedPips(pools[place], counts[seat]),
    marks: marks[seat],
    nextLacks: lacks[(seat + 1) % rules.seats],
  }));
  const handed = moves[0]?.move === "handover";
  /** How many places after this seat another sits. @param {number} seat */
  const placeOf = (seat) => (seat - me + rules.seats) % rules.seats;
  return {
    hand,
    ends,
    hidden,
    marks: marks[me],
    /** In order of play. */
    others,
    pose: moves.find(({ move }) => isTile(move))?.move,
    handed,
    poser: placeOf(view.opener + (handed ? 2 : 0)),
    openers: openersOf(moves, placeOf),
  };
}
