// A player's practice, as the pages read and record it. Recording is immediate, needs no server, and is safe to repeat.

import { localDay, untilTomorrow } from "../lib/days.js";
import { useEffect, useState } from "../lib/html.js";
import { ensurePlayer } from "../lib/player.js";
import { keep, now, ownEntries } from "./store.js";
import { summarise } from "./summary.js";
import { sync, watch } from "./sync.js";

/** @typedef {import("./types.js").Answer} Answer */

/** Another tab may store thousands of entries at once. */
const SETTLING = 50;

const practice = () => summarise(ownEntries(), localDay());

/** The present player's, as `summarise` gives it. It follows other tabs and devices, a switch of player and midnight. */
export function usePractice() {
  const [shown, show] = useState(practice);
  useEffect(() => {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const read = () => show(practice());
    const readSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(read, SETTLING);
    };
    // A hidden page's timer may sleep through midnight.
    const listeners = { practicechange: read, playerchange: read, visibilitychange: read, storage: readSoon };
    for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener);
    const stopWatching = watch();
    // For whatever was recorded between the drawing and now.
    readSoon();
    return () => {
      for (const [name, listener] of Object.entries(listeners)) removeEventListener(name, listener);
      clearTimeout(timer);
      stopWatching();
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => show(practice()), untilTomorrow());
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}

/** Practice makes a player, as play does. @param {import("./types.js").Shared} entry */
function record(entry) {
  keep([entry]);
  ensurePlayer().then(sync);
}

/** For every answer to a shipped puzzle, the daily too. The first is kept, and any right one solves it.
 * @param {{ id: string, level: number }} puzzle @param {Answer} answer */
export function recordAnswer({ id, level }, { move, right }) {
  record({ kind: "answer", id, at: now(), move, right });
  if (right) record({ kind: "solved", id, at: now(), level });
}

/** The first answer of each day is kept, and a right one adds to the streak.
 * @param {string} day the puzzle's own, which may have ended since it was shown @param {Answer} answer */
export const recordDaily = (day, { move, right }) =>
  record({ kind: "daily", id: day, at: now(), move, right });

/** Takes one of the player's own blunders off their list. @param {string} id */
export const solveBlunder = (id) => record({ kind: "mended", id, at: now() });

/**
 * For a finished round of drills, with one question or more.
 * @param {string} id made when the round began, so that it counts once: up to 40 letters, digits, "-" and "_"
 * @param {number} level
 * @param {{ kind: string, right: boolean }[]} questions whose kinds are "lacks", "count", "hard" and "holds"
 */
export function recordRound(id, level, questions) {
  /** @type {Record<string, import("./types.js").Score>} */
  const scores = {};
  for (const { kind, right } of questions) {
    const before = scores[kind] ?? { asked: 0, right: 0 };
    scores[kind] = { asked: before.asked + 1, right: before.right + Number(right) };
  }
  record({ kind: "round", id, at: now(), level, scores });
}
