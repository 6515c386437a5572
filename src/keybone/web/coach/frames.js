// A frame knows every tile and no names. A scene wants a view: names, and one seat's tiles.

/** @typedef {import("./types.js").Frame} Frame */

/** The frame as `cast.seat` sees it, with nothing to play and no match around it.
 * @param {Frame} frame @param {import("../scene/view.js").Cast} cast @returns {import("../scene/view.js").View} */
export function seenBy({ racks, ...frame }, cast) {
  return {
    ...frame,
    seats: frame.seats.map((seat, index) => ({ ...seat, ...cast.seats[index] })),
    seat: cast.seat,
    hand: cast.seat === null ? [] : racks[cast.seat],
    legal: [],
    alone: true,
    over: false,
    winners: [],
    losers: [],
  };
}
