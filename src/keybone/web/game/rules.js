// Which game is played, by how many, and with which house rules. It asks the game's row, never its name.
import { TILES } from "./tiles.js";
import { HOUSE_RULES, VARIANTS } from "./variants.js";

/** @typedef {{ game: string, seats: number, house: string[] }} Rules */
/** @typedef {keyof typeof VARIANTS} GameName */

export const SEAT_LETTERS = "ABCD";
export const GAMES = Object.keys(VARIANTS);

/** @param {string} game one of GAMES */
export const variantOf = (game) => VARIANTS[/** @type {GameName} */ (game)];

/** @param {string} name @returns {typeof HOUSE_RULES[keyof typeof HOUSE_RULES] | undefined} */
const houseRule = (name) => HOUSE_RULES[/** @type {keyof typeof HOUSE_RULES} */ (name)];

/** @param {string} game */
export const hasPartners = (game) => variantOf(game).partners;

/** Whether each count is added up against its holder, where other games race for wins. @param {string} game */
export const scoresPenalties = (game) => variantOf(game).scoring === "penalties";

/** Whether a win scores the pips left, toward a target of points. @param {string} game */
export const scoresPips = (game) => variantOf(game).scoring === "pips";

/** The premio of the hand that follows this many finished ones. @param {string} game @param {number} hands */
export const premioAfter = (game, hands) => variantOf(game).premios[hands] ?? 0;

/** @param {string} game */
export const seatCounts = (game) => variantOf(game).deals.map(({ seats }) => seats);

/** @param {string} game */
export const usualSeats = (game) => /** @type {number} */ (seatCounts(game).at(-1));

/** @param {{ seats: number }} rules */
export const seatsOf = ({ seats }) => Array.from({ length: seats }, (_, seat) => seat);

/** @param {number[]} values @param {number} value */
export const seatsWith = (values, value) => values.flatMap((each, seat) => (each === value ? [seat] : []));

/** This seat and its partner, if it has one. @param {{ game: string }} rules @param {number} seat */
export const sideOf = ({ game }, seat) => (hasPartners(game) ? [seat % 2, (seat % 2) + 2] : [seat]);

/** @param {{ game: string }} rules @param {number} seat */
export const partnerOf = ({ game }, seat) => (hasPartners(game) ? (seat + 2) % 4 : null);

/** The seats of each side. @param {string} game @param {number} seats */
export const sidesOf = (game, seats) =>
  seatsOf({ seats: hasPartners(game) ? 2 : seats }).map((seat) => sideOf({ game }, seat));

/** How the set is shared out. A house rule's deal comes before the game's own. @param {Rules} rules */
export function dealOf({ game, seats, house }) {
  const deals = [...house.flatMap((name) => houseRule(name)?.deal ?? []), ...variantOf(game).deals];
  return /** @type {typeof deals[number]} */ (deals.find((deal) => deal.seats === seats));
}

/** The tiles in play, which for some deals are not the whole set. @param {Rules} rules */
export function tilesOf(rules) {
  /** @type {string[]} */
  const leftOut = dealOf(rules).left_out;
  return TILES.filter((tile) => !leftOut.includes(tile));
}

/** @param {string} name a house rule */
export const isTarget = (name) => name.startsWith("target=");

/** The wins or points needed, in a game that has a target. @param {string} game @param {string[]} house */
export const targetOf = (game, house) =>
  Number(house.find(isTarget)?.split("=")[1] ?? variantOf(game).target?.usual);

/** Whether the score can go back to zero. @param {string} game @param {string[]} house */
export const hasBruk = (game, house) =>
  variantOf(game).house.includes("no-reset") && !house.includes("no-reset") && targetOf(game, house) > 1;

/** Whether a match is long enough to be a six-love, or a chiva. @param {string} game @param {string[]} house */
export const hasShutout = (game, house) =>
  Boolean(variantOf(game).shutout) && targetOf(game, house) >= targetOf(game, []);

/** The seats that took a six-love, or a chiva. A match that is shorter than the game's own, or that
 * time has ended, is a plain win.
 * @param {Rules} rules @param {{ score: number[] | null, winners: number[] }} standing */
export function leftOnLove({ game, house }, { score, winners }) {
  const reached = score && winners.length && score[winners[0]] >= targetOf(game, house);
  return reached && hasShutout(game, house) ? seatsWith(score, 0) : [];
}

/** The house rules that are simply on or off, for this game. @param {string} game @param {number} seats */
export const houseRulesFor = (game, seats) =>
  variantOf(game).house.filter((name) => (houseRule(name)?.deal?.seats ?? seats) === seats);

/** Whether one of `house` shuts this house rule out. @param {string} name @param {string[]} house */
export const isRuledOut = (name, house) => house.some((other) => other === houseRule(name)?.not_with);

/** `house` without the rules that do not apply. @param {string} game @param {number} seats @param {string[]} house */
export function fitHouseRules(game, seats, house) {
  const known = houseRulesFor(game, seats);
  return house.filter((name) =>
    isTarget(name) ? variantOf(game).target : known.includes(name) && !isRuledOut(name, house),
  );
}

/** What a text may be worded for, the most particular first: the game, and then what it has in common with
 * others. @param {string} game */
export function traitsOf(game) {
  const { deals, house, partners, pose, block, measure, premios, island } = variantOf(game);
  const draws = [...deals, ...house.map((name) => houseRule(name)?.deal)].some((deal) => deal?.boneyard);
  const traits = {
    draws,
    handover: pose === "handover",
    points: measure === "points",
    premio: premios.length > 0,
    pips: scoresPips(game),
    "lower-total": block === "lower-total",
    alone: !partners,
  };
  return [game, ...Object.entries(traits).flatMap(([trait, holds]) => (holds ? [trait] : [])), island];
}
