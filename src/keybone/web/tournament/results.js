// Who sits where in a round, and how each table stands.
import { hasPartners, scoresPenalties } from "../game/rules.js";
import { currentLocale, t } from "../lib/text.js";

/** @typedef {import("./live.js").View} View */
/** @typedef {import("../wire/types.js").RoundTable} Table */
/** One person: an entrant, and which of its names. @typedef {{ entrant: number, index: number, name: string }} Person */

/** @param {View} view @param {number[]} entrants @returns {Person[]} */
export const peopleOf = (view, entrants) =>
  entrants.flatMap((entrant) =>
    view.entrants[entrant].names.map((name, index) => ({ entrant, index, name })),
  );

/** @template {{ name: string }} T @param {T[]} people */
export function byName(people) {
  const { compare } = new Intl.Collator(currentLocale(), { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** Everyone in a round by name, with their table's number, or 0 if they sit out.
 * @param {View} view @param {import("../wire/types.js").RoundView} round */
export const directoryOf = (view, { tables, byes }) =>
  byName(
    [byes, ...tables.map(({ sides }) => sides.flat())].flatMap((entrants, table) =>
      peopleOf(view, entrants).map((person) => ({ ...person, table })),
    ),
  );

/** A table's people in the order of play, so that partners sit opposite. @param {View} view @param {Table} table */
export function seatingOf(view, table) {
  const sides = table.sides.map((side) => peopleOf(view, side));
  return (hasPartners(view.game) ? [0, 1] : [0]).flatMap((index) => sides.map((side) => side[index]));
}

/** Where a side finished, from 1. One that did not come has no place. @param {View} view @param {Table} table @param {number} side */
export function finishOf(view, { score, absent }, side) {
  if (!score || absent.includes(side)) return null;
  const better = scoresPenalties(view.game) ? -1 : 1;
  return 1 + score.filter((other, at) => !absent.includes(at) && better * (other - score[side]) > 0).length;
}

/** @param {Table} table */
export const isWalkover = ({ sides, absent }) => absent.length > 0 && sides.length - absent.length < 2;

/** What stands beside a side's name: its result, or else its live score, unless that is secret.
 * @param {Table} table @param {number} side */
export function scoreText(table, side) {
  if (table.absent.includes(side)) return t("tournament.absent");
  return isWalkover(table) ? "" : String((table.score ?? table.live?.score)?.[side] ?? "");
}

/** "Hand 3", while a table that keeps a score sheet has no result. @param {Table} table */
export function liveText({ score, live }) {
  if (score || !live) return "";
  return live.over ? t("tournament.unconfirmed") : t("tournament.hand", { number: live.hands + 1 });
}
