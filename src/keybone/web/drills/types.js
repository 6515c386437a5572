// What a drill is made of. All of it is JSON, so that a round outlasts a reload.

/** A seat's own view, at a table with no house rule but the boneyard. @typedef {import("../game/view.js").View} View */
/** A seat's number, or the boneyard. @typedef {number | "boneyard"} Holder */

/** A move that rules tiles out of a seat's hand. `at` is its place among the moves, and `tile` was the last one laid.
 * @typedef {{ says: "passed" | "drew" | "posed", seat: number, at: number, tile: string, numbers: number[] }} Clue */

/** One sentence of a proof. It is worded by the text `proof.SAYS`.
 * @typedef {{ says: string, seat?: Holder, seats?: number[], at?: number, tile?: string, tiles?: string[],
 *   numbers?: number[], n?: number }} Step */

/** A seat, a number, a tile, "both" or "neither". @typedef {number | string} Option */
/** A kind of question, a dot, and the way that it is put.
 * @typedef {`lacks.${"who" | "what"}` | `count.${"left" | "hidden"}` | "hard.end" | `holds.${"who" | "what"}`} Form */

/**
 * @typedef {object} Question
 * @property {Form} form
 * @property {Omit<Step, "says">} about
 * @property {Option[]} options
 * @property {Option[]} answer every option that is right, in the same order
 * @property {Step[]} proof
 */

/** A question that was put after `at` moves of a round's hand, and the player's reply once there is one.
 * @typedef {Question & { hand: number, at: number, given?: Option[] }} Asked */

/** `position` holds the whole deal of the hand in play, which is the round's `hand`-th.
 * @typedef {{ id: string, level: number, hand: number, position: import("../game/position.js").Position,
 *   asked: Asked[] }} Round */

export {};
