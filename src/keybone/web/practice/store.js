// Where this device keeps practice. Each entry has a key of its own, so no tab can write over another's.
import { isAnothers, storedPlayer } from "../lib/player.js";
import { forgetAll, keysUnder, recall, remember } from "../lib/storage.js";
import { MOST_BLUNDERS } from "../wire/constants.js";

/** @typedef {import("./types.js").Entry} Entry */

export const now = () => Math.floor(Date.now() / 1000);

/** @param {Pick<Entry, "kind" | "id">} entry */
export const nameOf = ({ kind, id }) => `${kind}.${id}`;

/** Until there is a player, the owner is "". */
const placeOf = (owner = storedPlayer()?.id ?? "") => `practice.${owner}.`;

/** @param {string} prefix @returns {Entry[]} */
const entriesUnder = (prefix) => keysUnder(prefix).flatMap((key) => recall(key, []));

/** @param {Entry[]} entries @param {(entry: Entry, held: Entry) => boolean} replaces */
function write(entries, replaces) {
  const place = placeOf();
  for (const entry of entries) {
    const held = recall(place + nameOf(entry), null);
    if (!held || replaces(entry, held)) remember(place + nameOf(entry), entry);
  }
}

/** @param {Entry} entry @param {Entry} held */
const isEarlier = (entry, held) => entry.at < held.at;

/** Takes in what was done before there was a player, or by one who has since been merged into this one. */
function inherit() {
  for (const owner of new Set(keysUnder("practice.").map((key) => key.split(".")[1]))) {
    if (placeOf(owner) === placeOf() || isAnothers(owner)) continue;
    write(entriesUnder(placeOf(owner)), isEarlier);
    forgetPractice(owner);
  }
}

/** A blunder is many times the size of another entry, so only the latest unsolved ones stay. */
function dropBlunders() {
  const place = placeOf();
  const all = entriesUnder(`${place}blunder.`).sort((a, b) => b.at - a.at);
  const waiting = all.filter(({ id }) => !recall(place + nameOf({ kind: "mended", id }), null));
  const kept = new Set(waiting.slice(0, MOST_BLUNDERS));
  for (const entry of all) if (!kept.has(entry)) remember(place + nameOf(entry), null);
}

/** The present player's. */
export function ownEntries() {
  inherit();
  return entriesUnder(placeOf());
}

/** @param {Parameters<typeof write>} change */
function store(...change) {
  write(...change);
  dropBlunders();
  dispatchEvent(new Event("practicechange"));
}

/** What is here already stands, whatever the clock says. @param {Entry[]} entries */
export const keep = (entries) => store(entries, () => false);

/** From another device: the earlier of each name stands, as it does on the server. @param {Entry[]} entries */
export const merge = (entries) => store(entries, isEarlier);

/** @param {string} owner */
export const forgetPractice = (owner) => forgetAll(placeOf(owner));
