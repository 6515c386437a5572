// What a careful player can work out for certain, from their own tiles and the moves.
import { movesWithEnds } from "./line.js";
import { seatsOf, tilesOf } from "./rules.js";
import { halves, isDouble, isTile, NUMBERS, tileId } from "./tiles.js";

/** @typedef {{ rules: import("./rules.js").Rules, hand: string[], moves: [number, string][], ends: number[] | null }} Seen */

/** The tiles that are neither laid nor in this seat's hand. @param {Seen} view */
export function unseen({ rules, hand, moves }) {
  const seen = new Set([...hand, ...moves.map(([, move]) => tileId(move))]);
  return tilesOf(rules).filter((tile) => !seen.has(tile));
}

/** For each seat, the numbers that its passes and draws show it to lack now. @param {Seen} view */
export function passedOn(view) {
  const lacks = seatsOf(view.rules).map(() => /** @type {number[]} */ ([]));
  movesWithEnds(view).forEach(({ seat, move, ends }, index) => {
    if (isTile(move)) return;
    const next = view.moves[index + 1]?.[1];
    // Nobody has yet seen whether a new tile fits, and one that was kept may show any number but the two ends.
    if (move === "draw" && !next) lacks[seat] = [];
    else if (move === "draw" && !isTile(next)) lacks[seat] = ends;
    else lacks[seat] = [...lacks[seat], ...ends];
  });
  return lacks.map((numbers) => NUMBERS.filter((number) => numbers.includes(number)));
}

/** Those that show this number. @param {string[]} tiles @param {number} number */
export const suit = (tiles, number) => tiles.filter((tile) => halves(tile).includes(number));

/** @typedef {Pick<import("../wire/types.js").Help, "suits" | "hard_ends" | "dead_doubles" | "passed_on">} Facts */

/** @param {Seen} view @returns {Facts} */
export function factsOf(view) {
  const [mine, others, ends] = [view.hand, unseen(view), view.ends ?? []];
  const unplayed = [...mine, ...others].sort();
  return {
    suits: NUMBERS.map((number) => ({
      number,
      mine: suit(mine, number).length,
      unseen: suit(others, number).length,
    })),
    hard_ends: [...new Set(ends)].flatMap((number) => {
      const fits = suit(unplayed, number);
      return fits.length === 1 ? [{ number, tile: fits[0], mine: mine.includes(fits[0]) }] : [];
    }),
    // Its number is not open, and no tile is left that could open it.
    dead_doubles: unplayed.filter((tile) => {
      const [number] = halves(tile);
      return isDouble(tile) && !ends.includes(number) && suit(unplayed, number).length === 1;
    }),
    passed_on: passedOn(view),
  };
}
