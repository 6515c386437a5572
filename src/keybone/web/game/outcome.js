// Refuses a hand that says too little or cannot be true, with the same codes as keybone.game.
import { dealOf, scoresPenalties, sideOf } from "./rules.js";
import { blockWinners, wentOut } from "./scoring.js";
import { countPips, TILES } from "./tiles.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {{ code: string, seat?: number, most?: number }} Fault `seat` is the count to correct */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The most tiles that one seat can be left with. @param {Rules} rules */
export const mostTiles = (rules) => dealOf(rules).rack + dealOf(rules).boneyard;

/** The tiles in play. @param {Rules} rules */
function tilesOf(rules) {
  /** @type {string[]} */
  const leftOut = dealOf(rules).left_out;
  return TILES.filter((tile) => !leftOut.includes(tile));
}

/** Whether a hand that ended so cannot be scored without each seat's count.
 * @param {Rules} rules @param {import("./scoring.js").Ending} ending */
export const needsCounts = (rules, ending) => scoresPenalties(rules.game) || ending === "blocked";

/** Each count that is wrong by itself, whatever the others are.
 * @param {Rules} rules @param {import("./scoring.js").Hand} hand @returns {Fault[]} */
export function countFaults(rules, { ending, seat, pips }) {
  const heaviest = tilesOf(rules).sort((a, b) => countPips([b]) - countPips([a]));
  const most = countPips(heaviest.slice(0, mostTiles(rules)));
  const faults = (pips ?? []).flatMap((held, holder) =>
    Number.isInteger(held) && held >= 0 && held <= most
      ? []
      : [{ code: "impossible-count", seat: holder, most }],
  );
  const outWithPips = seat !== null && wentOut(ending) && pips?.[seat];
  return outWithPips ? [...faults, { code: "out-with-pips", seat }] : faults;
}

/** @param {Rules} rules @param {import("./scoring.js").Hand} hand @returns {Fault | undefined} */
export function faultOf(rules, hand) {
  const { ending, seat, pips } = hand;
  const stuck = ending === "blocked" || ending === "tie";
  if (seat === null && !stuck) return { code: "needs-seat" };
  if (seat === null && scoresPenalties(rules.game)) return { code: "needs-blocker" };
  if (!pips) return needsCounts(rules, ending) ? { code: "needs-pips" } : undefined;
  const [fault] = countFaults(rules, hand);
  if (fault) return fault;
  const tiles = tilesOf(rules);
  if (sum(pips) > countPips(tiles)) return { code: "too-many-pips", most: countPips(tiles) };
  // A count of 0 is an empty rack, or 0-0 alone.
  const zeros = pips.filter((held) => !held).length;
  if (zeros > Number(!stuck) + Number(tiles.includes("0-0"))) return { code: "too-many-zeros" };
  const taken = blockWinners(rules, pips);
  if (ending === "tie" && taken.length) return { code: "pips-not-a-tie" };
  if (
    ending === "won" &&
    seat !== null &&
    !taken.includes(seat) &&
    sideOf(rules, seat).every((s) => pips[s])
  ) {
    return { code: "pips-not-a-win", seat };
  }
  return undefined;
}
