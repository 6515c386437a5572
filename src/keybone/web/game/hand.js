// One hand, from the deal until someone goes out or the line is blocked.
import { endsAfter } from "./line.js";
import { dealOf, partnerOf, scoresPips, seatsOf, tilesOf, variantOf } from "./rules.js";
import { countPips, halves, isDouble, isTile, poseRank, tileId } from "./tiles.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** The boneyard is in the order drawn. @typedef {{ racks: string[][], boneyard: string[] }} Deal */
/**
 * The whole truth of a hand, hidden tiles included. Give players a view, never this.
 * @typedef {object} Hand
 * @property {Rules} rules
 * @property {Deal} deal
 * @property {number} opener the seat that had the pose when the tiles were dealt
 * @property {boolean} forced_pose
 * @property {string[][]} racks
 * @property {string[]} boneyard
 * @property {number[] | null} ends
 * @property {[number, string][]} moves
 * @property {number | null} turn
 * @property {string[]} legal
 * @property {import("./scoring.js").Hand | null} outcome
 */

/** `Math.random` has too few states to reach every deal. */
const unguessable = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

/** @param {Rules} rules @param {() => number} random from 0 up to 1 @returns {Deal} */
export function shuffled(rules, random = unguessable) {
  const left = tilesOf(rules);
  /** @param {number} length */
  const take = (length) =>
    Array.from({ length }, () => left.splice(Math.floor(random() * left.length), 1)[0]);
  return { racks: seatsOf(rules).map(() => take(dealOf(rules).rack)), boneyard: take(left.length) };
}

/** @param {Rules} rules @param {Deal} deal */
function isFair(rules, { racks, boneyard }) {
  const sized = racks.length === rules.seats && racks.every((rack) => rack.length === dealOf(rules).rack);
  return sized && [...racks.flat(), ...boneyard].sort().join() === tilesOf(rules).join();
}

/** A hand before its first move. With no poser, the pose is forced.
 * @param {Rules} rules @param {Deal} dealt @param {number | null} poser @returns {Hand} */
export function startHand(rules, dealt, poser) {
  const deal = {
    racks: dealt.racks.map((rack) => rack.map(tileId).sort()),
    boneyard: dealt.boneyard.map(tileId),
  };
  if (!isFair(rules, deal)) throw new RangeError("These tiles are no deal of this game");
  const [highest] = deal.racks.flat().sort((a, b) => poseRank(b) - poseRank(a));
  const forced = poser === null;
  const opener = poser ?? deal.racks.findIndex((rack) => rack.includes(highest));
  const poses = forced && !rules.house.includes("sporting") ? [highest] : deal.racks[opener];
  const legal = !forced && variantOf(rules.game).pose === "handover" ? [...poses, "handover"] : poses;
  return {
    rules,
    deal,
    opener,
    forced_pose: forced,
    ...deal,
    ends: null,
    moves: [],
    turn: opener,
    legal,
    outcome: null,
  };
}

/** Each distinct way to lay one of these tiles. @param {string[]} tiles @param {number[]} ends */
const fitting = (tiles, ends) =>
  tiles.flatMap((tile) => {
    const [high, low] = halves(tile);
    return [
      ...(ends.includes(high) ? [tile] : []),
      ...(ends.includes(low) && low !== high ? [`${low}-${high}`] : []),
    ];
  });

/** Where both ends are the same, a tile may also name its arm. @param {Hand} hand @param {string} move */
export const isLegal = ({ legal, ends }, move) =>
  legal.includes(ends && ends[0] === ends[1] && isTile(move) ? move.replace(/[LR]$/, "") : move);

/** @param {Hand} hand before its last tile @param {string} tile @returns {import("./scoring.js").Ending} */
function goingOut({ rules, ends, racks, boneyard }, tile) {
  if (tile === "0-0" && scoresPips(rules.game)) return "chuchazo";
  if (!ends || isDouble(tile) || tileId(ends.join("-")) !== tile) return "out";
  const others = [...racks.flat(), ...boneyard].filter((other) => other !== tile);
  return fitting(others, ends).length ? "either-end" : "key";
}

/** @param {Hand} hand @param {import("./scoring.js").Ending} ending @param {number} seat @returns {Hand} */
const ended = (hand, ending, seat) => ({
  ...hand,
  turn: null,
  legal: [],
  outcome: { ending, seat, pips: hand.racks.map(countPips) },
});

/** It is this seat's turn, unless the line is blocked. @param {Hand} hand @param {number} turn @returns {Hand} */
function withTurn(hand, turn) {
  const { racks, boneyard, ends, moves } = hand;
  const lays = ends ? fitting(racks[turn], ends) : racks[turn];
  if (!ends || lays.length) return { ...hand, turn, legal: lays };
  if (boneyard.length) return { ...hand, turn, legal: ["draw"] };
  if (fitting(racks.flat(), ends).length) return { ...hand, turn, legal: ["pass"] };
  return ended(hand, "blocked", moves.filter(([, move]) => isTile(move)).slice(-1)[0][0]);
}

/** The hand after a move by the seat whose turn it is. @param {Hand} hand @param {string} move @returns {Hand} */
export function playMove(hand, move) {
  const { rules, turn: seat, racks, boneyard } = hand;
  if (seat === null || !isLegal(hand, move)) throw new RangeError(`${move} cannot be played`);
  /** @type {Hand} */
  const moved = { ...hand, moves: [...hand.moves, [seat, move]] };
  /** @param {string[]} tiles */
  const holding = (tiles) => racks.map((rack, holder) => (holder === seat ? tiles : rack));
  const next = (seat + 1) % rules.seats;
  if (move === "pass") return withTurn(moved, next);
  if (move === "handover") return withTurn(moved, partnerOf(rules, seat) ?? seat);
  if (move === "draw") {
    const [drawn, ...rest] = boneyard;
    return withTurn({ ...moved, racks: holding([...racks[seat], drawn].sort()), boneyard: rest }, seat);
  }
  const kept = racks[seat].filter((tile) => tile !== tileId(move));
  const laid = { ...moved, racks: holding(kept), ends: endsAfter(hand.ends, move) };
  return kept.length ? withTurn(laid, next) : ended(laid, goingOut(hand, tileId(move)), seat);
}
