// A table on this device, in the shape of the server's view of one.
import { latestHand } from "../game/match.js";
import { leftOnLove, seatsOf } from "../game/rules.js";
import { shownHand } from "../game/shown.js";
import { viewOf } from "../game/view.js";
import { botAt, ME, matchOf, signallerIn, versionOf } from "./saved.js";

/** @typedef {import("./saved.js").Saved} Saved */

/** Whether the table waits on the player. @param {Saved} saved @param {import("../game/match.js").Match} match */
export function awaitsPlayer({ end, signal, pace }, match) {
  if (!match.hand) return !end;
  return match.hand.turn === ME || (signallerIn(match) === ME && !signal && pace !== "instant");
}

/** @param {Saved["rules"]} rules @param {Saved[]} matches */
function tallyOf(rules, matches) {
  const ends = matches.flatMap(({ end }) => end ?? []);
  /** @param {(end: typeof ends[number]) => number[]} credited */
  const count = (credited) =>
    seatsOf(rules).map((seat) => ends.filter((end) => credited(end).includes(seat)).length);
  return {
    wins: count(({ winners }) => winners),
    losses: count(({ losers }) => losers),
    loves_given: count((end) => (leftOnLove(rules, end).length ? end.winners : [])),
    loves_taken: count((end) => leftOnLove(rules, end)),
  };
}

/** @param {import("../game/match.js").Match} match */
function drawnByMe(match) {
  const hand = /** @type {import("../game/hand.js").Hand} */ (latestHand(match));
  const draws = hand.moves.filter(([, move]) => move === "draw");
  return hand.deal.boneyard.filter((_, place) => draws[place]?.[0] === ME);
}

/** The player's view of the latest of a table's matches. @param {Saved[]} matches
 * @returns {Omit<import("../wire/types.js").TableView, "host" | "result">
 *   & { host: number, result: import("../game/shown.js").Result | null }} */
export function tableView(matches) {
  const saved = matches[matches.length - 1];
  const match = matchOf(saved);
  const shown = shownHand(match);
  const own = viewOf(match, ME);
  const signaller = signallerIn(match);
  const seats = shown.seats.map((place, seat) => ({
    ...place,
    kind: seat === ME ? /** @type {const} */ ("person") : /** @type {const} */ ("bot"),
    name: seat === ME ? saved.name : botAt(saved, seat).name,
    bot: seat === ME ? null : botAt(saved, seat).playing,
    signal: seat === signaller ? saved.signal : null,
    connected: seat === ME,
    ...{ colour: null, ready: false, away: false, stand_in: false, incoming: false },
    ...{ timed_out: false, missed: 0, replaces: null, program: false },
  }));
  const phase = match.hand ? "play" : own.over ? "over" : "result";
  return {
    ...shown,
    seats,
    phase,
    seq: saved.seq,
    version: versionOf(saved),
    now: saved.changed / 1000,
    over: own.over,
    pace: saved.pace,
    help: saved.help,
    played_by: seats.map(({ name, bot }) => ({ name, bot })),
    match: saved.number,
    winners: match.standing.winners,
    losers: match.standing.losers,
    tally: tallyOf(saved.rules, matches),
    awaiting: awaitsPlayer(saved, match) ? [ME] : [],
    seat: ME,
    hand: own.hand,
    drawn: drawnByMe(match),
    legal: phase === "result" ? ["ready"] : own.legal,
    can_signal: signaller === ME,
    // Nobody else can come to this table.
    ...{ host: ME, played: true, seating: 0, watchers: 0, requests: [], request: null, departed: [] },
    ...{ timer: 0, deadline: null, hold: false, paused: false },
  };
}
