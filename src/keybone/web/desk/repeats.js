// What a draft repeats of the rounds before it.

/** @typedef {import("./state.js").View} View */
/** @typedef {import("./state.js").Round} Round */
/** `round` is when it last happened. @typedef {{ kind: "met" | "partners" | "bye", who: number[], round: number }} Repeat */

/** @param {number[]} who */
const keyOf = (who) => [...who].sort((a, b) => a - b).join();

/** What the pairing tries not to repeat: partners where they rotate, and otherwise opponents. Also byes.
 * @param {View} view @param {Round} round @returns {Omit<Repeat, "round">[]} */
function meetingsIn(view, round) {
  const rotating = view.format === "rotating";
  const groups = round.tables.flatMap(({ sides }) => (rotating ? sides : [sides.flat()]));
  const pairs = groups.flatMap((group) =>
    group.flatMap((one, at) => group.slice(at + 1).map((other) => [one, other])),
  );
  return [
    ...pairs.map((who) => /** @type {const} */ ({ kind: rotating ? "partners" : "met", who })),
    ...round.byes.map((entrant) => ({ kind: /** @type {const} */ ("bye"), who: [entrant] })),
  ];
}

/** A knockout repeats nothing, since anyone may meet again there. @param {View} view @param {Round} draft
 * @returns {Repeat[]} */
export function repeatsIn(view, draft) {
  if (draft.knockout) return [];
  const earlier = new Map(
    view.rounds.flatMap((round, index) =>
      round.announced ? meetingsIn(view, round).map(({ who }) => [keyOf(who), index + 1]) : [],
    ),
  );
  return meetingsIn(view, draft).flatMap((meeting) => {
    const round = earlier.get(keyOf(meeting.who));
    return round ? [{ ...meeting, round }] : [];
  });
}

/** The repeats that a swap would add. @param {View} view @param {Round} draft @param {number} one @param {number} other */
export function repeatsBySwap(view, draft, one, other) {
  /** @param {number} entrant */
  const swap = (entrant) => (entrant === one ? other : entrant === other ? one : entrant);
  const tables = draft.tables.map((table) => ({
    ...table,
    sides: table.sides.map((side) => side.map(swap)),
  }));
  const before = repeatsIn(view, draft).map(({ who }) => keyOf(who));
  return repeatsIn(view, { ...draft, tables, byes: draft.byes.map(swap) }).filter(
    ({ who }) => !before.includes(keyOf(who)),
  );
}
