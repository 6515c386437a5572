// A tournament's names and figures, in the reader's language.
import { listOf, t } from "../lib/text.js";
import { currentRound, isComplete, isKnockout } from "./progress.js";

/** @typedef {import("./live.js").View} View */

/** "Ann and Ben". @param {View} view @param {number} entrant */
export const entrantName = (view, entrant) => listOf(view.entrants[entrant].names);

/** @param {View} view @param {number[]} side its entrants */
export const sideName = (view, side) => listOf(side.flatMap((entrant) => view.entrants[entrant].names));

const LAST_ROUNDS = ["final", "semi-finals", "quarter-finals"];

/** "Round 2" or "Semi-finals". @param {View} view @param {number} number from 1 */
export function roundName(view, number) {
  const round = view.rounds[number - 1];
  // Withdrawals may shorten the plan, which must not rename a round that has been paired.
  const after = round ? Math.ceil(Math.log2(round.tables.length + round.byes.length)) : view.planned - number;
  const stage = isKnockout(view, number) && LAST_ROUNDS[after];
  return stage ? t(`tournament.${stage}`) : t("tournament.round", { number });
}

/** "Round 1 of 2, then finals". Only the rounds that everyone plays are counted, so a knockout's has just its name.
 * @param {View} view @param {number} number from 1 */
export function roundOfAll(view, number) {
  const round = roundName(view, number);
  if (isKnockout(view, number)) return round;
  let rounds = number;
  while (rounds < view.planned && !isKnockout(view, rounds + 1)) rounds++;
  return t(rounds < view.planned ? "tournament.round-of.finals" : "tournament.round-of", { round, rounds });
}

/** What the standings are as of. @param {View} view */
export function standingsTitle(view) {
  const number = currentRound(view);
  if (view.over) return t("standings.final");
  if (!number) return t("standings");
  const key = isComplete(view.rounds[number - 1]) ? "standings.after" : "standings.during";
  return t(key, { round: roundName(view, number) });
}

/** @param {View} view */
export const titleOf = (view) => view.name || t("tournament.unnamed", { name: t(`game.${view.game}`) });

/** A mean of three scores has no last decimal. @param {number} number */
export const rounded = (number) => Number(number.toFixed(2)) || 0;

/** "2.5" or "−70". @param {number} number */
export const figure = (number) => String(rounded(number)).replace("-", "−");

/** "+70", "0" or "−70". @param {number} number */
export const signed = (number) => (rounded(number) > 0 ? "+" : "") + figure(number);

/** "Sitting out: Ann · Ben". @param {View} view @param {import("../wire/types.js").RoundView} round */
export const byesText = (view, round) =>
  `${byesTitle(round)}: ${round.byes.map((entrant) => entrantName(view, entrant)).join(" · ")}`;

/** @param {import("../wire/types.js").RoundView} round */
export const byesTitle = (round) => t(round.knockout ? "tournament.byes.through" : "tournament.byes");
