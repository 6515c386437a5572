// Where this device keeps practice. Each entry has a key of its own, so no tab can write over another's.
import { isAnothers, storedPlayer } from "../lib/player.js";
import { keysUnder, recall, remember } from "../lib/storage.js";

/** @typedef {import("./types.js").Entry} Entry */

const PREFIX = "practice.";

/** @param {Entry} entry */
const keyOf = ({ kind, id }) => `${PREFIX}${storedPlayer()?.id ?? ""}.${kind}.${id}`;

/** The present player's. @returns {Entry[]} */
export const ownEntries = () =>
  keysUnder(PREFIX)
    .filter((key) => !isAnothers(key.split(".")[1]))
    .flatMap((key) => recall(key, []));

/** The first of each name stands. @param {Entry[]} entries */
export function keep(entries) {
  for (const entry of entries) if (!recall(keyOf(entry), null)) remember(keyOf(entry), entry);
  dispatchEvent(new Event("practicechange"));
}
