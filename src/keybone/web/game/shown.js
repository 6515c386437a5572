// A hand as a table shows it, in the very shape that the server sends.
import { lineAfter } from "./line.js";
import { partnerOf, targetOf, variantOf } from "./rules.js";
import { totalsSecret } from "./scoring.js";
import { isTile } from "./tiles.js";
import { viewOf } from "./view.js";

/** The result of a hand that was played, so its counts are known.
 * @typedef {import("../wire/types.js").HandResult & { seat: number, pips: number[] }} Result */

/** @param {import("./match.js").ScoredHand} scored @returns {Result} */
export function shownResult({ hand, result, before, after }) {
  const [wasSecret, secret] = [before, after].map(({ hands }) => totalsSecret(hand.rules, hands));
  const { ending, reason, winning_player, winners, points, reset, sum } = result;
  const { seat, pips } = /** @type {{ seat: number, pips: number[] }} */ (result);
  return {
    ...{ ending, reason, seat, winning_player, winners, points, pips, reset, sum },
    racks: hand.racks,
    announced: wasSecret && !secret,
    before: wasSecret ? null : before.score,
    score: secret ? null : after.score,
  };
}

/** What anyone may see of the hand on the table. @param {import("./match.js").Match} match */
export function shownHand(match) {
  const view = viewOf(match, null);
  const { rules, hand_number, worth, premio, score, turn, opener, forced_pose, boneyard, moves } = view;
  const last = match.hand ? undefined : match.scored.at(-1);
  const laid = moves.map(([, move]) => move).filter(isTile);
  return {
    game: rules.game,
    rules: rules.house,
    target: variantOf(rules.game).target && targetOf(rules.game, rules.house),
    ...{ hand_number, worth, premio, score, turn, forced_pose, boneyard, moves },
    poser: moves[0]?.[1] === "handover" ? partnerOf(rules, opener) : opener,
    line: laid.reduce(lineAfter, /** @type {import("./line.js").Line | null} */ (null)),
    ends: /** @type {[number, number] | null} */ (view.ends),
    result: last ? shownResult(last) : null,
    // A pass shows until that seat's next turn.
    seats: view.counts.map((tiles, seat) => ({
      tiles,
      passed: seat !== turn && moves.filter(([mover]) => mover === seat).at(-1)?.[1] === "pass",
    })),
  };
}
