// A frame knows every tile and no names. A scene wants a view: names, and one seat's tiles.

/** @typedef {import("./types.js").Frame} Frame */

/** The frame as `cast.seat` sees it, with nothing to play.
 * @param {Frame} frame @param {import("../scene/view.js").Cast} cast @returns {import("../scene/view.js").View} */
export function viewOf({ racks, ...frame }, cast) {
  const winners = frame.result?.winners.filter(
    (seat) => (frame.score?.[seat] ?? 0) >= (frame.target ?? Infinity),
  );
  return {
    ...frame,
    seats: frame.seats.map((seat, index) => ({ ...seat, ...cast.seats[index] })),
    seat: cast.seat,
    hand: cast.seat === null ? [] : racks[cast.seat],
    legal: [],
    over: Boolean(winners?.length),
    winners: winners ?? [],
    losers: [],
  };
}
