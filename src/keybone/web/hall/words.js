// What both of the hall's layouts say: who has entered, and how far the tournament has got.
import { t } from "../lib/text.js";
import { currentRound, isComplete } from "../tournament/progress.js";
import { byName } from "../tournament/results.js";
import { entrantName, roundName, roundOfAll } from "../tournament/words.js";

/** @typedef {import("../tournament/live.js").View} View */

/** The round that is being played, if one is. @param {View} view */
export function roundInPlay(view) {
  const round = view.rounds[currentRound(view) - 1];
  return round && !isComplete(round) ? round : undefined;
}

/** "Round 2 of 5". It changes only when a round or the tournament begins or ends. @param {View} view */
export function stageText(view) {
  const number = currentRound(view);
  if (view.over) return t("standings.final");
  if (!number) return t("hall.stage.before");
  const round = roundName(view, number);
  if (!roundInPlay(view)) return t("hall.stage.after", { round });
  return view.rounds[number - 1].knockout ? t("hall.stage.knockout", { round }) : roundOfAll(view, number);
}

/** Without those who have withdrawn. @param {View} view @param {number[]} entrants */
export const entrantsByName = (view, entrants = [...view.entrants.keys()]) =>
  byName(
    entrants
      .filter((entrant) => !view.entrants[entrant].withdrawn)
      .map((entrant) => ({ name: entrantName(view, entrant) })),
  );
