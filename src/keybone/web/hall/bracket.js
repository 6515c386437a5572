// A knockout as a tree: the latest round, and the matches that led to it.
import { currentRound } from "../tournament/progress.js";
import { finishOf } from "../tournament/results.js";

/** @typedef {import("../tournament/live.js").View} View */
/** A table, or with `table` 0 an entrant who goes through without playing. `through` is who has.
 * @typedef {{ table: number, entrants: number[], through?: number }} Slot */
/** @typedef {{ number: number, slots: (Slot | null)[] }} Stage */

/** @param {View} view @param {number} number @returns {Slot[]} */
function slotsOf(view, number) {
  const { tables, byes } = view.rounds[number - 1];
  return [
    ...tables.map((table, index) => ({
      table: index + 1,
      entrants: table.sides.flat(),
      through: table.sides.find((_, side) => finishOf(view, table, side) === 1)?.[0],
    })),
    ...byes.map((entrant) => ({ table: 0, entrants: [entrant], through: entrant })),
  ];
}

/**
 * Up to `depth` rounds, earliest first, as far back as they have at most `most` slots. Each slot stands between the
 * two that its entrants came from. It goes by who did play, since the desk may have swapped them.
 * @param {View} view @param {number} most @param {number} depth @returns {Stage[]}
 */
export function bracketOf(view, most, depth) {
  const stages = [];
  let number = currentRound(view);
  /** @type {Stage["slots"]} */
  let slots = slotsOf(view, number);
  while (slots.length <= most && stages.length < depth) {
    stages.unshift({ number, slots });
    number--;
    if (!view.rounds[number - 1]?.knockout) break;
    const before = slotsOf(view, number);
    slots = slots.flatMap((slot) =>
      [0, 1].map(
        (side) => before.find(({ entrants }) => entrants.includes(slot?.entrants[side] ?? -1)) ?? null,
      ),
    );
  }
  return stages;
}
