// The two simplest bots.
import { poseRank } from "../game/tiles.js";
import { bestLay } from "./weighing.js";

/** Any legal move. @type {import("./types.js").Bot} */
export const random = {
  choose: ({ legal }) => legal[Math.floor(Math.random() * legal.length)],
  wantsPose: () => Math.random() < 0.5,
};

/** Doubles first, else the heaviest tile. @type {import("./types.js").Bot} */
export const beginner = {
  choose: ({ legal }) => bestLay(legal, poseRank),
  wantsPose: ({ hand }) => hand.includes("6-6") || hand.includes("5-5"),
};
