/** A seat's own view of the hand in play. @typedef {import("../game/view.js").View} View */
/**
 * @typedef {object} Bot
 * @property {(view: View) => string} choose one of `view.legal`, which the caller may have narrowed
 * @property {(view: View) => boolean} wantsPose whether this seat would rather pose than leave it to its partner
 */

export {};
