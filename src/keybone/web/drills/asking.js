// When a hand stops, and for which question. It is given a view, so not even its timing can tell of a hidden tile.
import { isTile } from "../game/tiles.js";
import { COUNTING } from "./proofs.js";
import { kindOf, questionsAt } from "./questions.js";

/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./types.js").Asked} Asked */
/** @typedef {import("./types.js").View} View */

const TILES_FIRST = 6;
const MOVES_BETWEEN = 2;
/** More sentences than this are a lecture. */
const LONGEST_PROOF = 7;
/** A kind that has been asked is this much as likely the next time, until others catch up. */
const TIRING = 0.5;

/** Where its clues are among the moves. @param {Question} question */
const cluesOf = ({ proof }) => proof.flatMap(({ at }) => at ?? []);

/** How many tiles have been laid after the oldest clue. @param {View} view @param {Question} question */
const ageOf = ({ moves }, question) =>
  moves.slice(Math.min(...cluesOf(question)) + 1).filter(([, move]) => isTile(move)).length;

/** 0 if passes give the answer outright, 1 if the tiles that are left matter too, and 2 if a hand must be counted.
 * @param {Question} question */
function depthOf({ proof }) {
  if (proof.some(({ says }) => COUNTING.includes(says))) return 2;
  return Number(proof.some(({ says }) => ["hidden", "all-seen", "holds", "laid-since"].includes(says)));
}

/** @param {number} value @param {[number, number]} range */
const isWithin = (value, [least, most]) => least <= value && value <= most;

/** Whether the answer follows from the line and the rack alone. @param {Question} question */
const needsNoClue = ({ form }) => ["count", "hard"].includes(kindOf(form));

/** @param {View} view @param {import("./levels.js").Level} level @param {Question} question */
const suitsLevel = (view, { age, depth }, question) =>
  needsNoClue(question) ||
  (cluesOf(question).length > 0 &&
    question.proof.length <= LONGEST_PROOF &&
    isWithin(ageOf(view, question), age) &&
    isWithin(depthOf(question), depth));

/** What a proof has the player notice: the pose, who lacks a number, or how a suit stands.
 * @param {Question} question */
const lessonsOf = ({ proof }) =>
  proof.flatMap(({ seat, at, tiles, numbers = [] }) => {
    if (at !== undefined)
      return numbers.length ? numbers.map((number) => `${seat} lacks ${number}`) : ["pose"];
    return seat === undefined && tiles ? numbers.map((number) => `suit ${number}`) : [];
  });

/** @param {Question} question */
const subjectOf = ({ form, about }) => JSON.stringify([form, about]);

/** Whether the hand's earlier proofs have all but answered it. @param {Question} question @param {Asked[]} earlier */
function isStale(question, earlier) {
  if (earlier.some((each) => subjectOf(each) === subjectOf(question))) return true;
  const placed = earlier.flatMap(({ proof }) =>
    proof.flatMap(({ seat, tiles = [] }) => (seat === undefined ? [] : tiles)),
  );
  if (placed.some((tile) => tile === question.about.tile || question.answer.includes(tile))) return true;
  const taught = earlier.filter((each) => depthOf(each) >= depthOf(question)).flatMap(lessonsOf);
  return lessonsOf(question).every((lesson) => taught.includes(lesson));
}

/**
 * @param {View} view of a hand in play
 * @param {import("./levels.js").Level} level
 * @param {Asked[]} asked in this round
 * @param {number} hand of the round
 * @param {() => number} random
 * @returns {Question | undefined}
 */
export function questionFor(view, level, asked, hand, random) {
  const earlier = asked.filter((each) => each.hand === hand);
  const early = view.moves.filter(([, move]) => isTile(move)).length < TILES_FIRST;
  if (early || earlier.some(({ at }) => view.moves.length - at < MOVES_BETWEEN)) return undefined;
  /** @param {string} kind */
  const times = (kind) => asked.filter(({ form }) => kindOf(form) === kind).length;
  const forms = /** @type {[import("./types.js").Form, number][]} */ (Object.entries(level.asks));
  const fewest = Math.min(...forms.map(([form]) => times(kindOf(form))));
  const candidates = forms
    .filter(([form, chance]) => random() < chance * TIRING ** Math.min(2, times(kindOf(form)) - fewest))
    .flatMap(([form]) => questionsAt(view, form, random))
    .filter((question) => suitsLevel(view, level, question) && !isStale(question, earlier));
  const deepest = candidates.filter((question) => depthOf(question) === Math.max(...candidates.map(depthOf)));
  return deepest[Math.floor(random() * deepest.length)];
}
