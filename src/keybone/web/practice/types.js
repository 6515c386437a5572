// What a player's practice is made of.

/** @typedef {import("../wire/types.js").NewEntries["entries"][number]} Shared what the server keeps too */
/** One thing that happened, at a time in Unix seconds. Its kind and id name it.
 * @typedef {Shared | { kind: "blunder" } & import("../wire/types.js").Blunder} Entry */

/** A decision of the player's own, as a puzzle, with all that the coach's verdict said.
 * @typedef {Omit<import("../wire/types.js").Blunder, "move"> & { played: string }} Blunder */

/** @typedef {{ move: string, right: boolean }} Answer */
/** @typedef {import("../wire/types.js").DrillScore} Score */

export {};
