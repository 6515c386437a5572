// Finds a person in a tournament, and says where they should be.
import { currentRound, isComplete } from "../tournament/progress.js";
import { byName, finishOf, peopleOf } from "../tournament/results.js";
import { answersTo } from "../tournament/search.js";

/** @typedef {import("../tournament/live.js").View} View */

/** Those whose name holds every word typed. Names with a word that begins so come first. @param {View} view @param {string} typed */
export function peopleCalled(view, typed) {
  const everyone = byName(peopleOf(view, [...view.entrants.keys()]));
  const found = everyone.filter(({ name }) => answersTo(name, typed));
  return [...new Set([...found.filter(({ name }) => answersTo(name, typed, "startsWith")), ...found])];
}

/** An entrant's table and side in a round, if it has one. @param {View} view @param {number} number @param {number} entrant */
export function seatIn(view, number, entrant) {
  const { tables } = view.rounds[number - 1];
  const index = tables.findIndex(({ sides }) => sides.flat().includes(entrant));
  if (index < 0) return undefined;
  const table = tables[index];
  return { table, number: index + 1, side: table.sides.findIndex((side) => side.includes(entrant)) };
}

/** Whether an entrant has played in the knockout, and won the last time. @param {View} view @param {number} entrant */
function wonLastKnockout(view, entrant) {
  for (let number = currentRound(view); view.rounds[number - 1]?.knockout; number--) {
    const seat = seatIn(view, number, entrant);
    if (seat) return finishOf(view, seat.table, seat.side) === 1;
  }
  return false;
}

/** @param {View} view @param {number} entrant
 * @returns {"over" | "seated" | "withdrawn" | "out" | "passed-over" | "through" | "bye" | "unannounced" | "done" | "late"} */
export function statusOf(view, entrant) {
  if (view.over) return "over";
  const number = currentRound(view);
  const round = view.rounds[number - 1];
  const seat = round && seatIn(view, number, entrant);
  if (view.entrants[entrant].withdrawn) return "withdrawn";
  if (!round) return "unannounced";
  if (seat && !seat.table.score) return "seated";
  const bye = round.byes.includes(entrant);
  if (round.knockout) {
    if (!bye && !wonLastKnockout(view, entrant)) return "out";
    if (!bye && !seat) return "passed-over";
    return number < view.planned ? "through" : "done";
  }
  if (isComplete(round)) return "unannounced";
  if (bye) return "bye";
  if (!seat) return "late";
  return number < view.planned ? "unannounced" : "done";
}
