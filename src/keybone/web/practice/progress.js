// A player's practice, as the pages read and record it. Recording is immediate, needs no server, and is safe to repeat.
import { useEffect, useState } from "../lib/html.js";
import { today } from "./days.js";
import { keep, ownEntries } from "./store.js";
import { summarise } from "./summary.js";

/** @typedef {import("./types.js").Answer} Answer */

const now = () => Date.now() / 1000;

/** The present player's, as it is now. `summarise` explains each field. */
export const practice = () => summarise(ownEntries(), today());

/** As `practice`, and drawn again when it changes: here, in another tab, on another device, or with the player. */
export function usePractice() {
  const [shown, show] = useState(practice);
  useEffect(() => {
    const read = () => show(practice());
    const events = ["practicechange", "playerchange", "storage"];
    for (const name of events) addEventListener(name, read);
    return () => {
      for (const name of events) removeEventListener(name, read);
    };
  }, []);
  return shown;
}

/** For every answer to a shipped puzzle, the daily too. The first is kept, and any right one solves it.
 * @param {{ id: string, level: number }} puzzle @param {Answer} answer */
export function recordAnswer({ id, level }, { move, right }) {
  keep([{ kind: "answer", id, at: now(), move, right }]);
  if (right) keep([{ kind: "solved", id, at: now(), level }]);
}

/** The first answer of each day is kept, and a right one adds to the streak.
 * @param {string} day as `today` gave it when the puzzle was shown @param {Answer} answer */
export const recordDaily = (day, { move, right }) =>
  keep([{ kind: "daily", id: day, at: now(), move, right }]);

/** Takes one of the player's own blunders off their list. @param {string} id */
export const solveBlunder = (id) => keep([{ kind: "mended", id, at: now() }]);

/**
 * For a finished round of drills, with one question or more.
 * @param {string} id made when the round began, so that it counts once: up to 40 letters, digits, "-" and "_"
 * @param {number} level from 1 to 9
 * @param {{ kind: string, right: boolean }[]} questions whose kinds are "lacks", "count", "hard" and "holds"
 */
export function recordRound(id, level, questions) {
  /** @type {Record<string, import("./types.js").Score>} */
  const scores = {};
  for (const { kind, right } of questions) {
    const before = scores[kind] ?? { asked: 0, right: 0 };
    scores[kind] = { asked: before.asked + 1, right: before.right + Number(right) };
  }
  keep([{ kind: "round", id, at: now(), level, scores }]);
}
