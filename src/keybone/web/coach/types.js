// What the coach's routes give and take. docs/coach-api.md describes each field.

/**
 * @typedef {object} Position
 * @property {string} game
 * @property {string[]} rules
 * @property {number} played
 * @property {number[] | null} score
 * @property {number} worth
 * @property {number | null} poser
 * @property {string[][]} racks
 * @property {string[]} boneyard
 * @property {string[]} moves
 */
/** @typedef {{ number: number, result: Result, position: Position | null }} ListedHand */
/**
 * @typedef {object} Match
 * @property {string} game
 * @property {string[]} rules
 * @property {string[]} players
 * @property {string} title
 * @property {number} count
 * @property {number[] | null} score
 * @property {boolean} over
 * @property {number[]} winners
 * @property {number[]} losers
 * @property {ListedHand[]} hands
 */
/** @typedef {import("../scene/view.js").Result} Result */
/** @typedef {import("../scene/view.js").View} View */
/**
 * @typedef {Omit<View, "seats" | "seat" | "hand" | "over" | "winners" | "losers">
 *   & { seats: { tiles: number, passed: boolean }[], racks: string[][] }} Frame
 */

/** @typedef {"chance" | "points"} Measure */
/** @typedef {{ move: string, value: number, margin: number }} Option */
/** @typedef {{ code: string, params: Record<string, any> }} Reason */
/**
 * @typedef {object} Turn
 * @property {number} step
 * @property {number} seat
 * @property {string} move
 * @property {number} value
 * @property {"best" | "close" | "good" | "inaccuracy" | "mistake" | "blunder" | null} grade
 * @property {number} loss
 * @property {Option[]} options
 * @property {Reason | null} reason
 */
/** @typedef {{ winners: (number[] | null)[], turned: number | null }} Hindsight */
/** @typedef {Record<"par" | "deal" | "play" | "fall" | "outcome", number> & Record<"seats" | "lost", number[]>} Account */
/** @typedef {{ measure: Measure, turns: Turn[], hindsight: Hindsight | null, accounts: Account[] }} Review */

/** @typedef {{ measure: Measure, move: string, close: boolean, options: Option[], reason: Reason | null }} Hint */
/**
 * @typedef {object} Help
 * @property {{ number: number, mine: number, unseen: number }[]} suits
 * @property {{ number: number, tile: string, mine: boolean }[]} hard_ends
 * @property {string[]} dead_doubles
 * @property {number[][]} passed_on
 * @property {{ tile: string, seats: number[], boneyard: number }[]} holders
 * @property {Hint | null} hint
 */

/** `seat` is the reader's, if they played. @typedef {import("../scene/view.js").Cast} Cast */

export {};
