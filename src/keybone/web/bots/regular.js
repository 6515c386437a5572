// A club player's rules of thumb, added up as a score for each move.
import { endsAfter, movesWithEnds } from "../game/line.js";
import { sum } from "../game/outcome.js";
import { passedOn, unseen } from "../game/reading.js";
import { partnerOf, seatsOf, sideOf, variantOf } from "../game/rules.js";
import { countPips, halves, isDouble, isTile, tileId } from "../game/tiles.js";
import { avoiding, bearing, bestLay, held, numbersIn, without } from "./weighing.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {ReturnType<typeof read>} Reading */

// The best pose of an average rack scores about this, so below it the partner is the better bet.
const AVERAGE_POSE = 7;

/** A double with its suit behind it is the classic pose. @param {string[]} hand @param {string} tile */
function poseScore(hand, tile) {
  const backing = sum(halves(tile).map((number) => held(without(hand, tile), number)));
  return backing + 4 * Number(isDouble(tile)) + 0.1 * countPips([tile]);
}

/** What a careful player has noticed about the hand. @param {View} view */
function read(view) {
  const me = Number(view.seat);
  const [hidden, lacks] = [unseen(view), passedOn(view)];
  const lays = movesWithEnds(view).filter(({ move }) => isTile(move));
  // People open the numbers that they hold most of.
  const suits = lacks.map((lacked, seat) =>
    lays
      .filter((lay) => lay.seat === seat)
      .flatMap(({ move, ends }) => halves(move).slice(ends.length ? 1 : 0))
      .filter((number) => !lacked.includes(number)),
  );
  const opponents = seatsOf(view.rules).filter((seat) => !sideOf(view.rules, me).includes(seat));
  const mayHold = lacks.map((lacked) => avoiding(hidden, lacked));
  return { ...view, me, hidden, lacks, suits, opponents, mayHold };
}

/** 1 for a move that opens one of these suits, and -1 for one that covers it.
 * @param {number[]} suits @param {string} move */
function favour(suits, move) {
  const [covered, shown] = halves(move);
  return Number(suits.includes(shown)) - Number(suits.includes(covered));
}

/** @param {Reading} reading @param {string} move @param {number[]} ends */
function againstOpponents({ rules, me, opponents, mayHold, suits }, move, ends) {
  let score = 0;
  for (const seat of opponents) {
    const weight = seat === (me + 1) % rules.seats ? 1 : 0.5;
    const fits = bearing(mayHold[seat], ends).length;
    score += weight * (fits ? -0.35 * fits : 3);
    score -= weight * 0.7 * favour(suits[seat], move);
  }
  return score;
}

/** @param {Reading} reading @param {string} move @param {number[]} ends */
function forPartner({ rules, me, lacks, suits }, move, ends) {
  const partner = partnerOf(rules, me);
  if (partner === null) return 0;
  return 1.2 * favour(suits[partner], move) - ends.filter((end) => lacks[partner].includes(end)).length;
}

/** Compares the count that would be left with what the others probably hold.
 * @param {Reading} reading @param {string[]} kept */
function blockPays({ rules, me, counts, boneyard, opponents, mayHold }, kept) {
  // On a dead line the next player takes the whole boneyard.
  const likely = mayHold.map((pool, seat) =>
    seat === me ? countPips(kept) : ((counts[seat] + boneyard) * countPips(pool)) / pool.length,
  );
  const ours = sideOf(rules, me).map((seat) => likely[seat]);
  const theirs = opponents.map((seat) => likely[seat]);
  const { block } = variantOf(rules.game);
  if (block === "lower-total") return sum(ours) < sum(theirs);
  // Where being wrong costs fourfold, leave a margin.
  return Math.min(...ours) + (block === "fourfold" ? 4 : 0) < Math.min(...theirs);
}

/** @param {Reading} reading @param {string} move */
function layScore(reading, move) {
  const kept = without(reading.hand, tileId(move));
  const ends = endsAfter(reading.ends, move);
  if (!kept.length) return 0;
  if (!bearing([...kept, ...reading.hidden], ends).length) return blockPays(reading, kept) ? 100 : -100;
  const shedding = variantOf(reading.rules.game).measure === "chance" ? 0.08 : 0.35;
  const answers = [...new Set(ends)].map((end) => held(kept, end));
  return (
    3.5 * Number(isDouble(move)) +
    shedding * countPips([move]) +
    0.8 * numbersIn(kept).length +
    sum(answers.map((tiles) => tiles && tiles + 1)) +
    againstOpponents(reading, move, ends) +
    forPartner(reading, move, ends)
  );
}

/** Doubles early, keeps long suits, remembers passes and counts before it blocks.
 * @type {import("./types.js").Bot} */
export const regular = {
  choose(view) {
    if (view.ends) {
      const reading = read(view);
      return bestLay(view.legal, (move) => layScore(reading, move));
    }
    if (view.legal.includes("handover") && !regular.wantsPose(view)) return "handover";
    return bestLay(view.legal, (tile) => poseScore(view.hand, tile));
  },
  wantsPose: ({ hand }) => hand.some((tile) => poseScore(hand, tile) >= AVERAGE_POSE),
};
