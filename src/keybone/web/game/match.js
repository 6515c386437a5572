// A match: hands dealt, played and scored until someone has won. Each step gives a new one.
import { playMove, startHand } from "./hand.js";
import { opening, scoreHand } from "./scoring.js";

/** @typedef {import("./hand.js").Hand} Hand */
/** @typedef {import("./scoring.js").Standing} Standing */
/** @typedef {{ hand: Hand, result: import("./scoring.js").Result, before: Standing, after: Standing }} ScoredHand */
/** `hand` is the one in play, and `scored` has those that are finished.
 * @typedef {{ rules: import("./rules.js").Rules, standing: Standing, hand: Hand | null, scored: ScoredHand[] }} Match */

/** With a `standing`, it goes on from there, without the hands that led to it.
 * @param {import("./rules.js").Rules} rules @returns {Match} */
export const newMatch = (rules, standing = opening(rules)) => ({ rules, standing, hand: null, scored: [] });

/** @param {Match} match */
export const isOver = ({ standing }) => standing.winners.length > 0;

/** The hand in play or, between hands, the one just ended. @param {Match} match */
export const latestHand = ({ hand, scored }) => hand ?? scored.at(-1)?.hand;

/** @param {Match} match @param {import("./hand.js").Deal} deal @returns {Match} */
export function dealTiles(match, deal) {
  if (match.hand || isOver(match)) throw new RangeError("No hand can be dealt now");
  return { ...match, hand: startHand(match.rules, deal, match.standing.poser) };
}

/** Makes a move for the seat whose turn it is. @param {Match} match @param {string} move @returns {Match} */
export function play(match, move) {
  const { rules, standing: before } = match;
  if (!match.hand) throw new RangeError("No hand is in play");
  const hand = playMove(match.hand, move);
  if (!hand.outcome) return { ...match, hand };
  const [result, after] = scoreHand(rules, before, hand.outcome);
  return { rules, standing: after, hand: null, scored: [...match.scored, { hand, result, before, after }] };
}

/** A hand as it is stored and sent. @typedef {import("./hand.js").Deal & { moves: string[] }} WrittenHand */

/** @param {Hand} hand @returns {WrittenHand} */
export const written = ({ deal, moves }) => ({ ...deal, moves: moves.map(([, move]) => move) });

/** Deals a hand and plays it as far as it goes. @param {Match} match @param {WrittenHand} hand */
export const playThrough = (match, hand) => hand.moves.reduce(play, dealTiles(match, hand));
