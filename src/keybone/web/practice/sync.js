// Brings this device's practice and the server's into line. Nothing is marked as sent: the two are compared, so a
// lost reply, cleared storage and a restored backup are all put right in the same way.
import { api } from "../lib/api.js";
import { ensurePlayer, presentPlayer, storedPlayer } from "../lib/player.js";
import { oneAtATime } from "../lib/queue.js";
import { ENTRIES_AT_ONCE } from "../wire/constants.js";
import { keep, merge, nameOf, ownEntries } from "./store.js";

/** @typedef {import("./types.js").Shared} Shared */

const ASK_AGAIN = 4000;
/** How long a reply will do, for a page that shows practice and for any other. */
const [FRESH, FRESH_UNSEEN] = [10_000, 600_000];

const inTurn = oneAtATime();
/** What the server last said, with the time of each entry that it holds.
 * @type {{ player: string, at: number, hurried: boolean, grading: boolean, held: Map<string, number> } | undefined} */
let heard;
let watchers = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** The server finds blunders for itself. */
const shared = () => /** @type {Shared[]} */ (ownEntries().filter(({ kind }) => kind !== "blunder"));

/** @param {string} player */
function isDue(player) {
  if (heard?.player !== player) return true;
  const age = Date.now() - heard.at;
  return watchers ? !heard.hurried || heard.grading || age > FRESH : age > FRESH_UNSEEN;
}

/** @param {string} player */
async function fetchFor(player) {
  const [own, hurried] = [shared(), watchers > 0];
  const have = own.reduce((sum, { at }) => sum + at, 0);
  /** @type {import("../wire/types.js").PlayerPractice} */
  const reply = await api("GET", `/api/me/practice?have=${have}&hurry=${hurried}`);
  // Another tab may have switched player meanwhile.
  if (reply.player !== player || presentPlayer() !== player) return;
  const held = new Map((reply.entries ?? own).map((entry) => [nameOf(entry), entry.at]));
  heard = { player, at: Date.now(), hurried, grading: reply.grading, held };
  merge(reply.entries ?? []);
  keep(reply.blunders.map((blunder) => ({ ...blunder, kind: "blunder" })));
}

/** @param {string} player */
async function sendFor(player) {
  if (heard?.player !== player || presentPlayer() !== player) return;
  const { held } = heard;
  const owed = shared().filter((entry) => entry.at < (held.get(nameOf(entry)) ?? Infinity));
  while (owed.length) {
    const entries = owed.splice(0, ENTRIES_AT_ONCE);
    await api("POST", "/api/me/practice", { body: { player, entries } });
    for (const entry of entries) held.set(nameOf(entry), entry.at);
  }
}

async function exchange() {
  // Somebody who has lost the cookie is not made anew for this, since they may come back by a link.
  if (!storedPlayer() && ownEntries().length) await ensurePlayer();
  const player = presentPlayer();
  if (!player) return;
  // Sending comes first as well, so that the server has no reason to send everything back.
  await sendFor(player).catch(() => {});
  if (!isDue(player)) return;
  await fetchFor(player);
  clearTimeout(timer);
  if (heard?.grading) timer = setTimeout(() => watchers && sync(), ASK_AGAIN);
  await sendFor(player);
}

/** What cannot be done now is left for the next time. It never throws. */
export const sync = () => inTurn(exchange).catch(() => {});

/** For as long as a page shows practice, the coach puts this player's hands first. Gives a function that stops it. */
export function watch() {
  const lookAgain = () => {
    if (heard) heard.hurried = false;
    sync();
  };
  watchers++;
  sync();
  addEventListener("matchesdelivered", lookAgain);
  return () => {
    watchers--;
    removeEventListener("matchesdelivered", lookAgain);
  };
}
