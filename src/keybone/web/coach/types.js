// What the coach's routes give, where the pages know more of it than the wire's own types say.

/** @typedef {import("../game/position.js").Position} Position */
/** @typedef {Omit<import("../wire/types.js").ListedHand, "position"> & { position: Position | null }} ListedHand */
/** @typedef {Omit<import("../wire/types.js").ListedMatch, "hands"> & { hands: ListedHand[] }} Match */
/** @typedef {import("../game/position.js").Frame} Frame */
/** @typedef {import("../wire/types.js").Review["measure"]} Measure */

export {};
