// What the policy sees of each move: rows of its first layer, one for each small fact. The networks are trained
// on engine/features.py, so these must be the very same rows.
import { variantOf } from "../game/rules.js";
import { countPips, halves, isDouble, isTile, tileId } from "../game/tiles.js";
import { NUMBER_ROW, ROW } from "./figures.js";
import { handoverRows, nextNumberRows, openerRow } from "./outlook.js";
import { positionOf, whereabouts } from "./position.js";
import { stakesOf } from "./stakes.js";
import { bearing, bears, held, numbersIn, without } from "./weighing.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Other} Other */

const { min, max } = Math;
const MARGINS = [1, 2, 3, 5, 7, 9, 12, 16, 21, 28];
const STUCK_CHANCES = [0.999, 0.65, 0.5, 0.37, 0.25, 0.15, 0.08, 0.03, 0];

/** A lead in pips, from 0 to 20. @param {number} lead */
const margin = (lead) => 10 + Math.sign(lead) * MARGINS.filter((step) => Math.abs(lead) >= step).length;

/** The ways to choose some of so many things. @param {number} things @param {number} chosen */
function ways(things, chosen) {
  let found = 1;
  for (let taken = 0; taken < chosen; taken++) found = (found * (things - taken)) / (taken + 1);
  return found;
}

/** From 0 (sure to be stuck) to 9 (sure to play). @param {Other} other @param {number[]} ends */
function stuckLevel({ count, mayHold, mustHold }, ends) {
  const [pool, unknown] = [mayHold.length - mustHold.length, max(count - mustHold.length, 0)];
  if (unknown > pool || bearing(mustHold, ends).length) return 9;
  const chance = ways(pool - bearing(mayHold, ends).length, unknown) / ways(pool, unknown);
  return STUCK_CHANCES.filter((step) => chance <= step).length;
}

/** The numbers that these tiles could turn an end to. @param {string[]} tiles @param {number} end */
const turns = (tiles, end) =>
  tiles
    .filter((tile) => bears(tile, end) && !isDouble(tile))
    .map((tile) => Number(tile[0]) + Number(tile[2]) - end);

/** How many replies on this end lead to one of the mover's numbers, and how many do not.
 * @param {string[]} hidden @param {number[]} numbers @param {number} end */
function replies(hidden, numbers, end) {
  const all = turns(hidden, end);
  const welcome = all.filter((number) => numbers.includes(number)).length;
  return 5 * min(welcome, 4) + min(all.length - welcome, 4);
}

/** Whether a seat might turn an end to a number that the next one lacks.
 * @param {Other} other @param {number[]} ends */
const maySqueeze = ({ mayHold, nextLacks }, ends) =>
  ends.some((end) => turns(mayHold, end).some((number) => nextLacks.includes(number)));

/** 0 if forced, 1 if free, 2 if it may be handed over, 3 if it was. @param {View} view @param {Position} position */
function poseKind({ rules, forced_pose }, { handed }) {
  if (forced_pose) return 0;
  return variantOf(rules.game).pose === "handover" ? 2 + Number(handed) : 1;
}

/** 0 if no way of going out earns more, 1 if a key bone does, 2 if either end does. @param {View} view */
function bonusKind({ rules }) {
  if (rules.house.includes("either-end") || variantOf(rules.game).bonus) return 2;
  return Number(rules.house.includes("key-bone"));
}

/** @param {View} view @param {Position} position */
function positionRows(view, position) {
  const stakes = stakesOf(view);
  const tiles = view.hand.length;
  return [
    ...position.others.flatMap(({ count, mayHold }, place) => [
      ROW.counts + 64 * place + 8 * (min(count, 8) - 1) + min(tiles, 8) - 1,
      ROW.room + 45 * place + 5 * min(max(mayHold.length - count, 0), 8) + stakes[place + 1],
    ]),
    ROW.rack + 5 * min(tiles, 14) + Math.ceil(view.boneyard / 4),
    ROW.poser + 4 * poseKind(view, position) + position.poser,
    ROW.stakes + 5 * stakes[0] + stakes[4],
    ROW.house + 6 * bonusKind(view) + 2 * stakes[5] + Number(view.rules.house.includes("any-tie")),
  ];
}

/** @param {Position} position @param {number} number @param {number} first the rows for its part in the move */
function numberRows({ hand, hidden, marks, others, pose, poser }, number, first) {
  const posed = pose && bears(pose, number) ? 1 + 2 * poser + Number(isDouble(pose)) : 0;
  return [
    NUMBER_ROW.holding + 8 * min(held(hand, number), 5) + held(hidden, number),
    NUMBER_ROW.double + 7 * whereabouts(`${number}-${number}`, hidden, hand) + number,
    NUMBER_ROW.posed + posed,
    NUMBER_ROW.own_mark + marks[number],
    ...others.map((other, place) => {
      const possible = min(held(other.mayHold, number), 3);
      return NUMBER_ROW.their_mark + 82 * place + (possible && 3 * other.marks[number] + possible);
    }),
  ].map((row) => first + row);
}

/** 0 on unequal ends, 2 on equal ones and 4 as the pose, with 1 more for a double. It is also 3 to make them equal.
 * @param {number[] | null} before @param {number[]} ends @param {string} tile */
function layKind(before, ends, tile) {
  const double = Number(isDouble(tile));
  if (!before) return 4 + double;
  if (before[0] === before[1]) return 2 + double;
  return ends[0] === ends[1] ? 3 : double;
}

/** The line and the rack as they would be after a move.
 * @param {Position} position @param {string} tile @param {number[]} ends the one newly shown, and the other */
function afterRows({ hand, hidden, others, ends: before }, tile, ends) {
  const [shown, standing] = ends;
  const kept = without(hand, tile);
  const [numbers, pips] = [numbersIn(kept), countPips(kept)];
  const joining = whereabouts(tileId(ends.join("-")), hidden, kept);
  const [next, across, last] = others;
  return [
    ROW.kind + 13 * layKind(before, ends, tile) + countPips([tile]),
    ROW.answers + 12 * min(held(kept, shown), 3) + 3 * min(held(kept, standing), 3) + joining,
    ROW.spread + 24 * min(kept.length, 7) + 3 * numbers.length + min(kept.filter(isDouble).length, 2),
    ROW.openings + 4 * min(bearing(hidden, ends).length, 8) + min(bearing(kept, ends).length, 3),
    ROW.pips_left + min(pips < 8 ? pips : 6 + Math.floor(pips / 3), 23),
    ...(last ? [ROW.totals + margin(pips + across.pips - next.pips - last.pips)] : []),
    ROW.replies + replies(hidden, numbers, shown),
    ROW.replies + 25 + replies(hidden, numbers, standing),
    ...others.flatMap((other, place) => {
      const threat = 2 * (min(other.count, 3) - 1) + Number(maySqueeze(other, ends));
      return [
        ROW.stuck + 60 * place + 6 * stuckLevel(other, ends) + threat,
        ROW.lead + 21 * place + margin(pips - other.pips),
      ];
    }),
  ];
}

/** @param {Position} position @param {string} move */
function moveRows(position, move) {
  if (!isTile(move)) return handoverRows(position.hand);
  const { ends } = position;
  const [first, second] = halves(move);
  // A pose covers nothing, and is taken to show its high number.
  const [shown, standing] = ends ? [second, ends[0] + ends[1] - first] : [first, second];
  return [
    ...(ends ? [...numberRows(position, first, ROW.covered), openerRow(position, first, 0)] : []),
    ...numberRows(position, shown, ROW.shown),
    ...numberRows(position, standing, ROW.standing),
    ...afterRows(position, tileId(move), [shown, standing]),
    openerRow(position, shown, 1),
    openerRow(position, standing, 2),
    ...nextNumberRows(position, without(position.hand, tileId(move)), [shown, standing]),
  ];
}

/** The rows for each of `view.legal`. @param {View} view of a seat with a choice to make */
export function rowsOf(view) {
  const position = positionOf(view);
  const shared = positionRows(view, position);
  return view.legal.map((move) => [...shared, ...moveRows(position, move)]);
}
