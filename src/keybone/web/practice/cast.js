// Who sits at the table of a puzzle or a drill.
import { seatsOf, variantOf } from "../game/rules.js";
import { BOT_NAMES } from "../wire/constants.js";

/** The player in this seat, among the island's usual company.
 * @param {{ game: string, seats: number }} rules @param {number} seat @returns {import("../scene/view.js").Cast} */
export function castAround({ game, seats }, seat) {
  const names = [null, ...BOT_NAMES[/** @type {keyof typeof BOT_NAMES} */ (variantOf(game).island)]];
  return {
    game,
    seat,
    seats: seatsOf({ seats }).map((other) => ({ name: names[(other - seat + seats) % seats] })),
  };
}
