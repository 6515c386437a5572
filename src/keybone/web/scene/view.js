// The shape of a table's view, as docs/http.md gives it, and the few things that are read off it.

import { placesFor } from "../board/board.js";
import { openEnd } from "../board/layout.js";
import { hasPartners } from "../game/rules.js";
import { listOf, t } from "../lib/text.js";
import { halves, tileId } from "../ui/tile.js";

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {number} tiles
 * @property {boolean} [passed]
 * @property {"person" | "bot" | "open"} [kind]
 * @property {string | null} [bot]
 * @property {string | null} [signal]
 * @property {boolean} [ready]
 * @property {boolean} [connected]
 * @property {boolean} [away]
 * @property {boolean} [stand_in]
 * @property {boolean} [incoming]
 */
/**
 * @typedef {object} Result
 * @property {string} reason
 * @property {number} seat
 * @property {number | null} winning_player
 * @property {number[]} winners
 * @property {number[]} points
 * @property {number[]} pips
 * @property {string[][]} racks
 * @property {boolean} reset
 * @property {boolean} announced
 * @property {number[] | null} before
 * @property {number[] | null} score
 */
/**
 * The part of the view that a scene needs.
 * @typedef {object} View
 * @property {string} game
 * @property {string[]} rules
 * @property {number | null} target
 * @property {Seat[]} seats
 * @property {number} hand_number
 * @property {number} worth
 * @property {number[] | null} score
 * @property {boolean} over
 * @property {number[]} winners
 * @property {number[]} losers
 * @property {number | null} turn
 * @property {number | null} poser
 * @property {boolean} forced_pose
 * @property {number} boneyard
 * @property {import("../board/layout.js").Line | null} line
 * @property {number[] | null} ends
 * @property {[number, string][]} moves
 * @property {Result | null} result
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {boolean} [can_signal]
 */

/** Enough of a view to name its players. @typedef {Pick<View, "game" | "seat"> & { seats: { name: string | null }[] }} Cast */

/** Whether a move lays a tile. @param {string} move */
export const isTile = (move) => move[1] === "-";

/** @param {View} view */
export const isMyTurn = (view) => view.legal.length > 0 && !view.result;

/** Whether the viewer has a move to make, or has yet to say who should pose. @param {View} view */
export const isWanted = (view) =>
  isMyTurn(view) || Boolean(view.can_signal && !view.seats[view.seat ?? 0].signal);

/** @param {Cast} view @param {number} seat */
export const nameOf = (view, seat) => view.seats[seat].name ?? t("seat.nameless", { n: seat + 1 });

/** The same, but "You" for the viewer. @param {Cast} view @param {number} seat */
export const callOf = (view, seat) => (seat === view.seat ? t("you") : nameOf(view, seat));

/** Parameters for a text about one seat. @param {Cast} view @param {number} seat */
export const about = (view, seat) => ({ name: nameOf(view, seat), you: seat === view.seat, game: view.game });

/** Parameters for a text about some seats: "You and Cal". @param {Cast} view @param {number[]} seats */
export function aboutAll(view, seats) {
  const inOrder = [...seats].sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
  const name = listOf(inOrder.map((seat) => callOf(view, seat)));
  return { name, you: seats.length === 1 && seats[0] === view.seat, n: seats.length, game: view.game };
}

/** @param {Cast} view @param {number} seat */
export const partnerOf = (view, seat) => (hasPartners(view.game) ? (seat + 2) % 4 : null);

/** The hand's moves, each with the open ends that it faced. @param {View} view */
export function movesWithEnds(view) {
  /** @type {number[]} */
  let ends = [];
  return view.moves.map(([seat, move]) => {
    const faced = ends;
    if (isTile(move)) {
      const [covered, left] = halves(move);
      if (!ends.length) ends = [covered, left];
      else ends = ends[0] === covered && move[3] !== "R" ? [left, ends[1]] : [ends[0], left];
    }
    return { seat, move, ends: faced };
  });
}

/** What the view will be once the viewer's own legal move is accepted, as far as that can be known.
 * @template {View} V @param {V} view @param {string} move @returns {V} */
export function withMove(view, move) {
  const me = /** @type {number} */ (view.seat);
  /** @param {Partial<Seat>} changes */
  const seats = (changes) => view.seats.map((seat, index) => (index === me ? { ...seat, ...changes } : seat));
  if (move === "ready") return { ...view, legal: [], seats: seats({ ready: true }) };
  const moved = { ...view, legal: [], turn: null, moves: [...view.moves, [me, move]] };
  if (!isTile(move)) return { ...moved, seats: seats({ passed: move === "pass" }) };
  const tile = move.slice(0, 3);
  let line = view.line ?? { pose: tile, left: [], right: [] };
  if (view.line) {
    const arm = move[3] === "R" ? "right" : placesFor(line, tile)[0].arm;
    line = { ...line, [arm]: [...line[arm], tile] };
  }
  const hand = view.hand.filter((held) => tileId(held) !== tileId(tile));
  const ends = [openEnd(line, "left"), openEnd(line, "right")];
  return { ...moved, line, ends, hand, seats: seats({ tiles: hand.length }) };
}
