// Which of this device's matches are the present player's, and which of them are worth keeping.
import { sidesOf } from "../game/rules.js";
import { viewOf } from "../game/view.js";
import { isAnothers } from "../lib/player.js";
import { HAS_SERVER } from "../lib/site.js";
import { loadTexts, t } from "../lib/text.js";
import { notify } from "../ui/notices.js";
import { isWhole, ME, matchOf } from "./saved.js";
import { onChange, readMatches, remove } from "./store.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** @typedef {Required<Pick<import("../lib/tables.js").SavedTable, "seen" | "summary">> & { id: string, local: true }} Listed */

/** Finished matches are kept for a rematch, but not without end. */
const FINISHED_KEPT = 20;

/** @param {string} [table] */
export const ownMatches = async (table) =>
  (await readMatches(table)).filter(({ owner }) => !isAnothers(owner));

/** Those that can be played through. The others are set aside, and the player is told. @param {Saved[]} matches */
export async function wholeOf(matches) {
  const damaged = matches.filter((saved) => !isWhole(saved));
  if (damaged.length) {
    await Promise.all([loadTexts(["local"]), remove(damaged, { setAside: true })]);
    notify(t("local.damaged", { n: damaged.length }));
  }
  return matches.filter((saved) => !damaged.includes(saved));
}

/** The latest match of each table, the newest first. @param {Saved[]} matches */
const latestOf = (matches) =>
  [...new Map(matches.map((saved) => [saved.table, saved])).values()].sort((a, b) => b.changed - a.changed);

/** @param {Saved} saved @returns {Listed} */
function summarise(saved) {
  const { game, seats } = saved.rules;
  const { score, hand_number, over } = viewOf(matchOf(saved), ME);
  const sides = score && sidesOf(game, seats).map(([seat]) => score[seat]);
  const summary = { game, phase: over ? "over" : "play", hand: hand_number, score: sides, friends: [] };
  return { id: saved.table, local: true, seen: saved.changed, summary };
}

/** Gives the tables to go on with and the last to finish, now and after each change, until it is stopped.
 * @param {(tables: Listed[]) => void} show */
export function followTables(show) {
  async function read() {
    const latest = latestOf(await ownMatches());
    const lastFinished = latest.find(({ end }) => end);
    show((await wholeOf(latest.filter((saved) => !saved.end || saved === lastFinished))).map(summarise));
  }
  read();
  addEventListener("playerchange", read);
  const stop = onChange(read);
  return () => {
    stop();
    removeEventListener("playerchange", read);
  };
}

/** Ends a table's match for good. Those that were finished at it are still to be delivered. @param {string} table */
export const giveUp = async (table) => remove((await ownMatches(table)).filter(({ end }) => !end));

export const forgetMatches = async () => remove(await ownMatches());

/** A table goes only once the server has all of its matches, where there is a server. */
export async function dropOldTables() {
  const matches = await readMatches();
  const owed = matches.filter(({ delivery }) => HAS_SERVER && delivery !== "sent").map(({ table }) => table);
  const finished = latestOf(matches).filter(({ table, end }) => end && !owed.includes(table));
  const old = finished.slice(FINISHED_KEPT).map(({ table }) => table);
  await remove(matches.filter(({ table }) => old.includes(table)));
}
