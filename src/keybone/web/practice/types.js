// What a player's practice is made of.

/** @typedef {import("../wire/types.js").GradedTurn} GradedTurn */

/** A decision of the player's own, as a puzzle. Any further field of the coach's verdict is kept as it came.
 * @typedef {{ id: string, position: import("../wire/types.js").Position, measure: import("../coach/types.js").Measure,
 *   played: string } & Omit<GradedTurn, "move" | "step" | "seat">} Blunder */

/** @typedef {{ move: string, right: boolean }} Answer */
/** @typedef {{ asked: number, right: number }} Score */

/** One thing that happened, at a time in Unix seconds. Its kind and id name it.
 * @typedef {{ id: string, at: number } & (
 *   | { kind: "answer" | "daily" } & Answer
 *   | { kind: "solved", level: number }
 *   | { kind: "round", level: number, scores: Record<string, Score> }
 *   | { kind: "blunder", puzzle: Omit<Blunder, "id"> }
 *   | { kind: "mended" })} Entry */

export {};
