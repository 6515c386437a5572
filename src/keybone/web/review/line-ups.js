// A seat can change hands during a match, and each player answers only for the hands that they played.

/** @typedef {import("../coach/types.js").ListedHand} ListedHand */
/** @typedef {{ seats: number[], hands: ListedHand[] }} LineUp */

/** For each group of seats, everyone who has filled it, the latest first, with the hands that they played.
 * @param {ListedHand[]} hands @param {number[][]} groups @returns {LineUp[]} */
export const lineUps = (hands, groups) =>
  groups.flatMap((seats) => {
    /** @type {Map<string, LineUp>} */
    const found = new Map();
    for (const hand of [...hands].reverse()) {
      // The reader is one person under any name, and is not an earlier player of the same name.
      const who = JSON.stringify(seats.map((seat) => seat === hand.yours || hand.players[seat]));
      if (!found.has(who)) found.set(who, { seats, hands: [] });
      found.get(who)?.hands.push(hand);
    }
    return [...found.values()].map((lineUp) => ({ seats, hands: lineUp.hands.reverse() }));
  });
