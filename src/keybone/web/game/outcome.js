// Refuses a hand that says too little or cannot be true, with the same codes as keybone.game.
import { dealOf, scoresPenalties, scoresPips, seatsOf, sideOf, tilesOf, variantOf } from "./rules.js";
import { blockWinners, pipsThatCount, wentOut } from "./scoring.js";
import { countPips } from "./tiles.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./scoring.js").Hand} Hand */
/** @typedef {{ code: string, seat?: number, most?: number }} Fault `seat` is the count to correct */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The most tiles that one seat can be left with. @param {Rules} rules */
export const mostTiles = (rules) => dealOf(rules).rack + dealOf(rules).boneyard;

/** The most that so many racks can be left with. @param {Rules} rules */
function mostPips(rules, racks = 1) {
  const heaviest = tilesOf(rules).sort((a, b) => countPips([b]) - countPips([a]));
  return countPips(heaviest.slice(0, mostTiles(rules) + (racks - 1) * dealOf(rules).rack));
}

/** Going out takes a rack's worth of tiles, and so does a block. @param {Rules} rules */
const mostLeft = (rules) =>
  scoresPips(rules.game) ? mostPips(rules, rules.seats - 1) : countPips(tilesOf(rules));

/** Whether a hand that ended so cannot be scored without each seat's count.
 * @param {Rules} rules @param {import("./scoring.js").Ending} ending */
export const needsCounts = (rules, ending) => scoresPenalties(rules.game) || ending === "blocked";

/** Each count that is wrong by itself, whatever the others are.
 * @param {Rules} rules @param {Hand} hand @returns {Fault[]} */
export function countFaults(rules, { ending, seat, pips }) {
  const most = mostPips(rules);
  const faults = (pips ?? []).flatMap((held, holder) =>
    Number.isInteger(held) && held >= 0 && held <= most
      ? []
      : [{ code: "impossible-count", seat: holder, most }],
  );
  const outWithPips = seat !== null && wentOut(ending) && pips?.[seat];
  return outWithPips ? [...faults, { code: "out-with-pips", seat }] : faults;
}

/** A total that the racks cannot hold. The two losers each have a tile, and only one tile is blank.
 * @param {Rules} rules @param {number} points @returns {Fault | undefined} */
export function totalFault(rules, points) {
  const most = rules.house.includes("opponents-only") ? mostPips(rules, 2) : mostLeft(rules);
  return Number.isInteger(points) && points >= 1 && points <= most
    ? undefined
    : { code: "impossible-points", most };
}

/** @param {Rules} rules @param {Hand} hand @returns {Fault | undefined} */
function seatFault(rules, { ending, seat }) {
  const penalties = scoresPenalties(rules.game);
  if (seat !== null && !seatsOf(rules).includes(seat)) return { code: "no-such-seat" };
  if (penalties && (ending === "won" || ending === "tie")) return { code: "needs-out-or-block" };
  if (seat !== null) return ending === "tie" ? { code: "tie-has-no-seat" } : undefined;
  if (ending !== "blocked" && ending !== "tie") return { code: "needs-seat" };
  return penalties ? { code: "needs-blocker" } : undefined;
}

/** @param {Rules} rules @param {Hand} hand @param {number[]} pips @returns {Fault | undefined} */
function pipsFault(rules, hand, pips) {
  const { ending, seat } = hand;
  if (pips.length !== rules.seats) return { code: "wrong-count-number" };
  const [fault] = countFaults(rules, hand);
  if (fault) return fault;
  if (sum(pips) > mostLeft(rules)) return { code: "too-many-pips", most: mostLeft(rules) };
  const pairs = seatsOf(rules).map((one) => sum(sideOf(rules, one).map((each) => pips[each])));
  if (scoresPips(rules.game) && Math.max(...pairs) > mostPips(rules, 2))
    return { code: "pair-too-heavy", most: mostPips(rules, 2) };
  // A count of 0 is an empty rack, or 0-0 alone.
  const stuck = ending === "blocked" || ending === "tie";
  const blankUnlaid = tilesOf(rules).includes("0-0") && ending !== "chuchazo";
  if (pips.filter((held) => !held).length > Number(!stuck) + Number(blankUnlaid))
    return { code: "too-many-zeros" };
  const taken = blockWinners(rules, pips);
  if (ending === "tie" && taken.length) return { code: "pips-not-a-tie" };
  if (ending !== "won" || seat === null) return undefined;
  const mayBeOut = sideOf(rules, seat).some((each) => !pips[each]);
  if (mayBeOut && variantOf(rules.game).premios.length) return { code: "won-or-out" };
  return mayBeOut || taken.includes(seat) ? undefined : { code: "pips-not-a-win", seat };
}

/** @param {Rules} rules @param {Hand} hand @returns {Fault | undefined} */
function pointsFault(rules, hand) {
  const { ending, pips, points } = hand;
  if (points === undefined) {
    if (pips) return undefined;
    if (needsCounts(rules, ending)) return { code: "needs-pips" };
    return scoresPips(rules.game) && ending !== "tie" ? { code: "needs-points" } : undefined;
  }
  if (!scoresPips(rules.game)) return { code: "points-not-for-game" };
  if (pips || ending === "tie")
    return points === pipsThatCount(rules, hand) ? undefined : { code: "points-differ" };
  return ending === "blocked" ? { code: "block-needs-winner" } : totalFault(rules, points);
}

/** @param {Rules} rules @param {Hand} hand @returns {Fault | undefined} */
export const faultOf = (rules, hand) =>
  seatFault(rules, hand) ?? (hand.pips && pipsFault(rules, hand, hand.pips)) ?? pointsFault(rules, hand);
