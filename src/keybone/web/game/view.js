// What one seat may know. Bots and screens get this and nothing else.
import { isOver, latestHand } from "./match.js";
import { premioAfter } from "./rules.js";
import { totalsSecret } from "./scoring.js";

/** @typedef {ReturnType<typeof viewOf>} View */

/**
 * Of the hand in play or, between hands, of the one just ended. It is built field by field from what is public or
 * the seat's own, never by hiding secrets.
 * @param {import("./match.js").Match} match @param {number | null} seat null for a spectator
 */
export function viewOf(match, seat) {
  const { rules, standing } = match;
  const hand = latestHand(match);
  if (!hand) throw new RangeError("No hand has been dealt");
  const over = isOver(match);
  return {
    rules,
    seat,
    hand_number: standing.hands + (match.hand ? 1 : 0),
    score: totalsSecret(rules, standing.hands) ? null : standing.score,
    worth: standing.worth,
    premio: over ? 0 : premioAfter(rules.game, standing.hands),
    over,
    turn: hand.turn,
    hand: seat === null ? [] : hand.racks[seat],
    legal: seat === hand.turn ? hand.legal : [],
    ends: hand.ends,
    moves: hand.moves,
    counts: hand.racks.map((rack) => rack.length),
    boneyard: hand.boneyard.length,
    opener: hand.opener,
    forced_pose: hand.forced_pose,
  };
}
