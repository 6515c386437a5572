// What a hand's outcome does to the match: the score, the next pose and the end.
import { premioAfter, scoresPips, seatsOf, seatsWith, sideOf, targetOf, variantOf } from "./rules.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** `points`, the pips that count, may stand for `pips`.
 * @typedef {{ ending: import("../wire/types.js").SheetHand["ending"], seat: number | null, pips: number[] | null,
 *   points?: number }} Hand */
/** @typedef {Hand["ending"]} Ending */
/** @typedef {Omit<import("../wire/types.js").SheetLine, "number" | "before" | "score">} Result */
/** @typedef {{ hands: number, score: number[], worth: number, poser: number | null,
 *   winners: number[], losers: number[] }} Standing */

/** @param {Ending} ending */
export const wentOut = (ending) => ["out", "key", "either-end", "chuchazo"].includes(ending);

/** The ways of going out that these house rules reward. @param {string[]} house @returns {Ending[]} */
export const bonusEndings = (house) =>
  /** @type {Ending[]} */ ([
    house.includes("key-bone") && "key",
    house.includes("either-end") && "either-end",
  ]).filter(Boolean);

/** @param {number} hands @param {number[]} score @param {Partial<Standing>} rest @returns {Standing} */
const standing = (hands, score, rest = {}) => ({
  hands,
  score,
  worth: 1,
  poser: null,
  winners: [],
  losers: [],
  ...rest,
});

/** @param {Rules} rules */
const zeros = (rules) => seatsOf(rules).map(() => 0);

/** Where a match stands before its first hand. @param {Rules} rules */
export const opening = (rules) => standing(0, zeros(rules));

/** @param {Rules} rules @param {number} hands how many are finished */
export const totalsSecret = (rules, hands) =>
  hands < variantOf(rules.game).secret_until && !rules.house.includes("open-scores");

/** The side that takes a block with these counts, or nobody for a tie.
 * @param {Rules} rules @param {number[]} pips */
export function blockWinners(rules, pips) {
  if (variantOf(rules.game).block === "lower-total") {
    const lead = pips[0] + pips[2] - pips[1] - pips[3];
    return lead ? sideOf(rules, lead < 0 ? 0 : 1) : [];
  }
  const lowest = seatsWith(pips, Math.min(...pips));
  const side = sideOf(rules, lowest[0]);
  const alone = rules.house.includes("any-tie") ? lowest.length === 1 : lowest.every((s) => side.includes(s));
  return alone ? side : [];
}

/** Why the hand went as it did, and its winning player.
 * @param {Rules} rules @param {Hand} hand @returns {[Result["reason"], number | null]} */
function judge(rules, { ending, seat, pips }) {
  if (scoresPips(rules.game) && wentOut(ending) && ending !== "out") {
    return [ending === "chuchazo" ? "chuchazo" : "capicu", seat];
  }
  if (ending === "key" && rules.house.includes("key-bone")) return ["key-bone", seat];
  if (wentOut(ending)) {
    const bothEnds = ending === "key" || ending === "either-end";
    return [bothEnds && rules.house.includes("either-end") ? "either-end" : "out", seat];
  }
  if (ending === "won") return ["won", seat];
  if (!pips) return ["tie", null];
  const byTotals = variantOf(rules.game).block === "lower-total";
  const afterBlocker = (/** @type {number} */ other) => (other - (seat ?? 0) + rules.seats) % rules.seats;
  const [player] = blockWinners(rules, pips).sort(
    (a, b) => pips[a] - pips[b] || afterBlocker(a) - afterBlocker(b),
  );
  if (player === undefined) return [byTotals ? "tied-total" : "tied-count", null];
  return [byTotals ? "lower-total" : "lowest-count", player];
}

/** @param {Rules} rules @param {Standing} before @param {Hand} hand @returns {[Result, Standing]} */
function scoreWins(rules, before, hand) {
  const [reason, player] = judge(rules, hand);
  const winners = player === null ? [] : sideOf(rules, player);
  const worth = reason === "key-bone" || reason === "either-end" ? 2 : before.worth;
  const points = seatsOf(rules).map((seat) => (winners.includes(seat) ? worth : 0));
  const score = before.score.map((wins, seat) => wins + points[seat]);
  const reset = player !== null && score.every(Boolean) && !rules.house.includes("no-reset");
  const result = { ...hand, reason, winners, winning_player: player, points, reset, sum: null };
  const hands = before.hands + 1;
  if (player === null) {
    return [result, standing(hands, score, { worth: rules.house.includes("tie-plays-two") ? 2 : worth })];
  }
  if (reset) {
    const oneAll = rules.house.includes("one-all-play-two") && Math.max(...score) === 1;
    return [result, standing(hands, zeros(rules), { worth: oneAll ? 2 : 1 })];
  }
  return [result, afterWin(rules, hands, score, player)];
}

/** @param {Rules} rules @param {number} hands @param {number[]} score @param {number} player */
function afterWin(rules, hands, score, player) {
  if (score[player] < targetOf(rules.game, rules.house)) return standing(hands, score, { poser: player });
  const winners = sideOf(rules, player);
  return standing(hands, score, {
    winners,
    losers: seatsOf(rules).filter((seat) => !winners.includes(seat)),
  });
}

/** What the winners score before any bonus. @param {Rules} rules @param {Hand} hand */
export function pipsThatCount(rules, hand) {
  const [, player] = judge(rules, hand);
  if (player === null) return 0;
  const spared = rules.house.includes("opponents-only") ? sideOf(rules, player) : [];
  const counted = hand.pips?.filter((_, seat) => !spared.includes(seat));
  return counted?.reduce((total, held) => total + held) ?? hand.points ?? 0;
}

/** Whether a hand that ends so is paid its premio. @param {Rules} rules @param {Ending} ending */
export const earnsPremio = ({ house }, ending) =>
  wentOut(ending) || (ending !== "tie" && house.includes("block-premio"));

/** @param {Rules} rules @param {Standing} before @param {Hand} hand @returns {[Result, Standing]} */
function scorePips(rules, before, hand) {
  const [reason, player] = judge(rules, hand);
  const hands = before.hands + 1;
  const told = { ...hand, reason, winning_player: player, reset: false };
  if (player === null) {
    return [{ ...told, winners: [], points: zeros(rules), sum: null }, standing(hands, before.score)];
  }
  const winners = sideOf(rules, player);
  const sum = {
    pips: pipsThatCount(rules, hand),
    premio: earnsPremio(rules, hand.ending) ? premioAfter(rules.game, before.hands) : 0,
    bonus: reason === "capicu" || reason === "chuchazo" ? variantOf(rules.game).bonus : 0,
  };
  const points = seatsOf(rules).map((seat) =>
    winners.includes(seat) ? sum.pips + sum.premio + sum.bonus : 0,
  );
  const score = before.score.map((total, seat) => total + points[seat]);
  return [{ ...told, winners, points, sum }, afterWin(rules, hands, score, player)];
}

/** @param {Rules} rules @param {Standing} before @param {Hand} hand @returns {[Result, Standing]} */
function scorePenalties(rules, before, hand) {
  const { seat, pips } = /** @type {{ seat: number, pips: number[] }} */ (hand);
  const out = wentOut(hand.ending);
  const fourfold = !out && pips.some((held, other) => other !== seat && held <= pips[seat]);
  const points = pips.map((held, other) => (fourfold && other === seat ? 4 * held : held));
  const reason = out ? "out" : fourfold ? "fourfold" : "blocker-lowest";
  const winners = out ? [seat] : [];
  /** @type {Result} */
  const result = {
    ...hand,
    reason,
    winners,
    winning_player: out ? seat : null,
    points,
    reset: false,
    sum: null,
  };
  const score = before.score.map((total, other) => total + points[other]);
  const hands = before.hands + 1;
  return [result, (hands === variantOf(rules.game).hands ? lowestWins : standing)(hands, score)];
}

/** The end of a match of penalties. @param {number} hands @param {number[]} score */
export const lowestWins = (hands, score) =>
  standing(hands, score, {
    winners: seatsWith(score, Math.min(...score)),
    losers: seatsWith(score, Math.max(...score)),
  });

/** @type {Record<string, typeof scoreWins>} */
const SCORERS = { wins: scoreWins, penalties: scorePenalties, pips: scorePips };

/** @type {typeof scoreWins} */
export const scoreHand = (rules, before, hand) => SCORERS[variantOf(rules.game).scoring](rules, before, hand);

/** A hand by itself, as if nobody had scored before it. @param {Rules} rules @param {Hand} hand @param {number} number */
export const resultOf = (rules, hand, number) =>
  scoreHand(rules, standing(number - 1, zeros(rules)), hand)[0];

/** Scores the hands in order, and stops where the match ends: compare `standing.hands` with their number.
 * @param {Rules} rules @param {Hand[]} hands */
export function scoreMatch(rules, hands) {
  const scored = [];
  let before = opening(rules);
  for (const hand of hands) {
    if (before.winners.length) break;
    const [result, after] = scoreHand(rules, before, hand);
    scored.push({ result, before, after });
    before = after;
  }
  return { scored, standing: before };
}
