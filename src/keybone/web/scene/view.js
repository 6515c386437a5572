// A table's view, and the few things that are read off it.
import { lineAfter, openEnd } from "../game/line.js";
import { SEAT_LETTERS } from "../game/rules.js";
import { isTile, tileId } from "../game/tiles.js";
import { listOf, t } from "../lib/text.js";

/** @typedef {import("../wire/types.js").TableView} TableView */
/** @typedef {import("../wire/types.js").SeatView} SeatView */
/** A replay's seats have only a name and tiles. So has a player who has gone, and `successor` sits there now.
 * A `note` is shown under the name, in place of what the player is up to.
 * @typedef {Pick<SeatView, "name" | "tiles"> & Partial<SeatView> & { successor?: string, note?: string }} Seat */
/** @typedef {import("../game/shown.js").Result} Result */
/**
 * The part of a table's view that a scene needs. A hand that is `alone` counts toward no match.
 * @typedef {Omit<import("../wire/types.js").Frame, "phase" | "seats" | "racks" | "result">
 *   & Pick<TableView, "over" | "winners" | "losers" | "seat" | "hand">
 *   & Partial<Pick<TableView, "played_by" | "played">>
 *   & { seats: Seat[], result: Result | null, can_signal?: boolean, alone?: boolean }} View
 */

/** Enough of a view to name its players. @typedef {Pick<View, "game" | "seat"> & { seats: { name: string | null }[] }} Cast */

/** @param {View} view */
export const rulesOf = ({ game, seats, rules }) => ({ game, seats: seats.length, house: rules });

/** @param {View} view */
export const isMyTurn = (view) => view.legal.length > 0 && !view.result;

/** Whether the viewer has a move to make, or has yet to say who should pose. @param {View} view */
export const isWanted = (view) =>
  isMyTurn(view) || Boolean(view.can_signal && !view.seats[view.seat ?? 0].signal);

/** @param {Cast} view @param {number} seat */
export const nameOf = (view, seat) => view.seats[seat].name ?? t("seat.nameless", { n: seat + 1 });

/** The same, but "You" for the viewer, who is the `reader` when looking from another's chair.
 * @param {Cast & { reader?: number | null }} view @param {number} seat */
export const callOf = (view, seat) => (seat === (view.seat ?? view.reader) ? t("you") : nameOf(view, seat));

/** Those who played a finished hand at a table, where a seat's letter stands for someone who gave no name.
 * @param {string} game @param {{ players: string[], yours: number | null }} hand @returns {Cast} */
export const castOfHand = (game, { players, yours }) => ({
  game,
  seat: yours,
  seats: players.map((name, seat) => ({ name: name === SEAT_LETTERS[seat] ? null : name })),
});

/** A result belongs to those who played the hand. Whoever has sat down since is only an onlooker to it.
 * @param {View} view @returns {View} */
export function asPlayed(view) {
  if (!view.result || !view.played_by) return view;
  const seats = view.played_by.map((player, seat) => {
    const { name, bot, tiles } = view.seats[seat];
    const stayed = seat === view.seat ? view.played : name === player.name && bot === player.bot;
    return stayed ? view.seats[seat] : { ...player, tiles, successor: callOf(view, seat) };
  });
  return { ...view, seats, seat: view.played ? view.seat : null };
}

/** Parameters for a text about one seat. @param {Cast} view @param {number} seat */
export const about = (view, seat) => ({ name: nameOf(view, seat), you: seat === view.seat, game: view.game });

/** Parameters for a text about some seats: "You and Cal". @param {Cast} view @param {number[]} seats */
export function aboutAll(view, seats) {
  const inOrder = [...seats].sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
  const name = listOf(inOrder.map((seat) => callOf(view, seat)));
  return { name, you: seats.length === 1 && seats[0] === view.seat, n: seats.length, game: view.game };
}

/** The people at the table other than the viewer. @param {View} view */
export const friendsAt = (view) =>
  view.seats.filter(({ kind }, seat) => kind === "person" && seat !== view.seat);

/** What the view will be once the viewer's own legal move is accepted, as far as that can be known.
 * @template {View} V @param {V} view @param {string} move @returns {V} */
export function withMove(view, move) {
  const me = /** @type {number} */ (view.seat);
  /** @param {Partial<Seat>} changes */
  const seats = (changes) => view.seats.map((seat, index) => (index === me ? { ...seat, ...changes } : seat));
  if (move === "ready") return { ...view, legal: [], seats: seats({ ready: true }) };
  const moved = { ...view, legal: [], turn: null, moves: [...view.moves, [me, move]] };
  if (!isTile(move)) return { ...moved, seats: seats({ passed: move === "pass" }) };
  const line = lineAfter(view.line, move);
  const hand = view.hand.filter((held) => tileId(held) !== tileId(move));
  const ends = [openEnd(line, "left"), openEnd(line, "right")];
  return { ...moved, line, ends, hand, seats: seats({ tiles: hand.length }) };
}
