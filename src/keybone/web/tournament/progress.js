// How far a tournament has got, read from its view. Rounds count from 1.
import { hasPartners } from "../game/rules.js";

/** @typedef {import("./live.js").View} View */

/** The latest round that has been announced, or 0. @param {View} view */
export const currentRound = (view) => view.rounds.filter((round) => round.announced).length;

/** @param {import("../wire/types.js").RoundView} round */
export const isComplete = (round) => round.tables.every((table) => table.score);

/** Whether three or four play each table, each for themselves. @param {View} view */
export const isFreeForAll = (view) => !hasPartners(view.game) && view.seats > 2;

/** It also answers for a round that is yet to be paired. @param {View} view @param {number} number */
export function isKnockout(view, number) {
  const finalists = Math.min(view.finals, view.entrants.filter((entrant) => !entrant.withdrawn).length);
  const inFinals = finalists > 1 && number > view.planned - Math.ceil(Math.log2(finalists));
  return view.rounds[number - 1]?.knockout ?? (view.format === "knockout" || inFinals);
}
