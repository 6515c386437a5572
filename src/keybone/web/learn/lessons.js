// The guided hand: its deal, and what to say at each point of it.
import { isTile, tileId } from "../game/tiles.js";

/**
 * Against `beginner` bots, whatever the learner chooses: they pose, see a pass, pass themselves, and block
 * the game with a tile that fits both ends, and their partner wins the count. A test plays every choice.
 * @type {import("../coach/types.js").Position}
 */
export const DEAL = {
  game: "partner",
  rules: [],
  played: 0,
  score: null,
  worth: 1,
  poser: null,
  racks: [
    ["2-2", "4-4", "5-1", "5-4", "6-3", "6-5", "6-6"],
    ["1-1", "3-1", "4-2", "5-0", "5-2", "5-3", "6-0"],
    ["1-0", "2-0", "2-1", "3-0", "4-1", "6-2", "6-4"],
    ["0-0", "3-2", "3-3", "4-0", "4-3", "5-5", "6-1"],
  ],
  boneyard: [],
  moves: [],
};

export const CHAPTERS = ["pose", "pass", "block", "score"];

/** Each lesson's chapter, in order. @type {Record<string, number>} */
export const LESSONS = {
  welcome: 0,
  pose: 0,
  round: 0,
  watch: 0,
  match: 0,
  race: 1,
  must: 1,
  "their-pass": 1,
  "your-pass": 1,
  closing: 2,
  "which-end": 2,
  block: 2,
  count: 3,
  score: 3,
};

/** These wait until the learner has read them. */
export const HELD = ["welcome", "round", "their-pass", "block", "count"];

/** @param {import("../scene/view.js").View} view @param {string[]} read the held lessons that are done with */
export function lessonFor({ moves, legal, result }, read) {
  const unread = (/** @type {string} */ lesson) => !read.includes(lesson);
  if (result) return ["block", "count"].find(unread) ?? "score";
  if (!moves.length) return unread("welcome") ? "welcome" : "pose";
  const passers = moves.filter(([, move]) => move === "pass").map(([seat]) => seat);
  if (passers.length && unread("their-pass")) return "their-pass";
  if (legal.includes("pass")) return "your-pass";
  const tiles = legal.filter(isTile).map(tileId);
  if (new Set(tiles).size < tiles.length) return "which-end";
  if (passers.length) return "closing";
  if (moves.length < 4) return unread("round") ? "round" : "watch";
  if (moves.length === 4) return "match";
  return moves.length <= 8 ? "race" : "must";
}
