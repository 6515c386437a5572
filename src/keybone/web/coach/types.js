// What the coach's routes give, where the pages know more of it than the wire's own types say.

/** The server always sends every field. @typedef {Required<import("../wire/types.js").Position>} Position */
/** @typedef {Omit<import("../wire/types.js").ListedHand, "position"> & { position: Position | null }} ListedHand */
/** @typedef {Omit<import("../wire/types.js").ListedMatch, "hands"> & { hands: ListedHand[] }} Match */
/** @typedef {Omit<import("../wire/types.js").Frame, "result">
 *   & { result: import("../scene/view.js").Result | null }} Frame */
/** @typedef {import("../wire/types.js").Review["measure"]} Measure */

export {};
