// Refuses a hand that says too little or cannot be true, with the same codes as keybone.game.
import { blockWinners, sideOf, wentOut } from "./scoring.js";

/** @typedef {import("./scoring.js").Rules} Rules */
/** @typedef {{ code: string, seat?: number, most?: number }} Fault `seat` is the count to correct */

const SET = [0, 1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high + 1 }, (_, low) => [high, low]),
);

/** The most tiles that one seat can be left with. @param {Rules} rules */
export const mostTiles = (rules) =>
  rules.house.includes("boneyard") ? 21 : Math.floor(SET.length / rules.seats);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const WEIGHTS = SET.map(sum).sort((a, b) => b - a);

/** Each count that is wrong by itself, whatever the others are.
 * @param {Rules} rules @param {import("./scoring.js").Hand} hand @returns {Fault[]} */
export function countFaults(rules, { ending, seat, pips }) {
  const most = sum(WEIGHTS.slice(0, mostTiles(rules)));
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
  const gallinazo = rules.game === "gallinazo";
  const stuck = ending === "blocked" || ending === "tie";
  if (seat === null && !stuck) return { code: "needs-seat" };
  if (seat === null && gallinazo) return { code: "needs-blocker" };
  if (!pips) return gallinazo || ending === "blocked" ? { code: "needs-pips" } : undefined;
  const [fault] = countFaults(rules, hand);
  if (fault) return fault;
  if (sum(pips) > sum(WEIGHTS)) return { code: "too-many-pips", most: sum(WEIGHTS) };
  // A count of 0 is an empty rack, or 0-0 alone.
  const zeros = pips.filter((held) => !held).length;
  if (zeros > Number(!stuck) + Number(rules.seats !== 3)) return { code: "too-many-zeros" };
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
