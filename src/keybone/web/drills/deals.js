// The tables and the deals in which there is something to read.
import { regular } from "../bots/regular.js";
import { shuffled } from "../game/hand.js";
import { movesWithEnds } from "../game/line.js";
import { dealTiles, newMatch, play } from "../game/match.js";
import { positionOf } from "../game/position.js";
import { houseRulesFor, seatCounts } from "../game/rules.js";
import { isTile } from "../game/tiles.js";
import { viewOf } from "../game/view.js";

/** @typedef {import("../game/match.js").Match} Match */
/** @typedef {import("../game/rules.js").Rules} Rules */

/** The seat that the player looks from. */
export const SEAT = 0;
/** Many hands go by with hardly a pass, so each is the best of this many. */
const TRIES = 10;

/** Two players who share out every tile know each other's hand, so two play with the boneyard.
 * @param {string} game @returns {Rules[]} */
export const tablesOf = (game) =>
  seatCounts(game).map((seats) => ({
    game,
    seats,
    house: houseRulesFor(game, seats).filter((name) => name === "boneyard"),
  }));

/** A bot plays every seat, each from its own view. @param {Match} match with a hand in play */
export const nextMove = (match) => regular.choose(viewOf(match, match.hand?.turn ?? null));

/** How many different numbers the other seats will be stuck on. @param {Match} match just dealt */
function cluesToCome(match) {
  let played = match;
  while (played.hand) played = play(played, nextMove(played));
  const stuck = movesWithEnds(viewOf(played, SEAT)).filter(
    ({ seat, move }) => seat !== SEAT && !isTile(move),
  );
  return new Set(stuck.flatMap(({ seat, ends }) => ends.map((number) => `${seat} ${number}`))).size;
}

/** @param {Rules} rules @param {import("../game/scoring.js").Standing} standing @param {() => number} random */
export function dealToRead(rules, standing, random) {
  const matches = Array.from({ length: TRIES }, () =>
    dealTiles(newMatch(rules, standing), shuffled(rules, random)),
  );
  const clues = matches.map(cluesToCome);
  const { hand } = matches[clues.indexOf(Math.max(...clues))];
  return positionOf(standing, /** @type {import("../game/hand.js").Hand} */ (hand));
}
