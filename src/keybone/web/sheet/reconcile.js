// What becomes of this device's sheet when the server has another. A version's number alone proves nothing:
// a server that is restored from a backup gives the same numbers out again.
import { isSameSeating, isWithin, ownParts, sharedStart } from "./differences.js";
import { append, checksumOf, earlyEnd, isSame } from "./model.js";
import { removedAfter } from "./removed.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Theirs} Theirs */

/** The checksum that the server's sheet had at a version, if it knows. @param {Theirs} theirs @param {number} at */
const checksumAt = ({ version, checksums = [] }, at) => checksums[checksums.length - 1 - (version - at)];

/** Whether the server's sheet was once ours, so that taking it undoes nothing of ours unawares.
 * @param {Theirs} theirs @param {Sheet} ours */
function descends(theirs, ours) {
  if (theirs.version <= ours.version) return false;
  const then = checksumAt(theirs, ours.version);
  return then === undefined ? isWithin(ours, theirs) : then === checksumOf(ours);
}

/** The fields of a sheet that has become the server's. `overwritten` is as for `removedAfter`.
 * @param {Kept} kept @param {Theirs} theirs */
export function adopted(kept, { checksums, ...sheet }, overwritten = false) {
  const fields = { sheet, edition: kept.edition + 1, waiting: [], theirs: null };
  if (isSame(kept.sheet, sheet)) return fields;
  const removed = removedAfter(kept.removed ?? [], kept.sheet, sheet, { overwritten });
  return { ...fields, changed: Date.now(), undo: [], removed };
}

/** The fields to change now that the server is known to hold `theirs`, and to have taken nothing that waits.
 * @param {Kept} kept @param {Theirs} theirs @returns {Partial<Kept> | false} */
export function reconciled(kept, theirs) {
  const level = !kept.theirs && !kept.waiting.length;
  if (isSame(kept.sheet, theirs))
    return !(level && theirs.version === kept.sheet.version) && adopted(kept, theirs);
  if (level && descends(theirs, kept.sheet)) return adopted(kept, theirs);
  const known = kept.theirs?.version === theirs.version && isSame(kept.theirs, theirs);
  return !known && { theirs, edition: kept.edition + 1 };
}

/** Whether what waits was made on the server's present sheet, and so could still go in.
 * @param {Kept} kept @param {Theirs} theirs */
export const isDue = ({ waiting: [first], theirs: apart }, theirs) =>
  !apart && first?.version === theirs.version && first.checksum === theirs.checksums?.at(-1);

/** The hands that we have added to the end of a match since the two sheets were last the same, if that is all
 * that we did. @param {Kept} kept @param {Theirs} theirs @param {number} match */
function ourAdditions({ sheet, waiting }, theirs, match) {
  const { hands } = sheet.matches[match - 1];
  const [first] = waiting;
  if (first && theirs.version > first.version && checksumAt(theirs, first.version) === first.checksum) {
    const writes = waiting.flatMap((entry) => (entry.do === "write" && entry.match === match ? [entry] : []));
    const start = writes.reduce((count, entry) => count - entry.hands.length + entry.erase, hands.length);
    const adds = writes.length === waiting.length && writes.every(({ number }) => number > start);
    return adds ? hands.slice(start) : [];
  }
  // The server has gone back, so only the sheets themselves can tell an addition from a correction.
  const other = theirs.matches[match - 1].hands;
  const start = sharedStart(hands, other);
  const own = ownParts(sheet, theirs).flatMap((part) => part.numbers);
  const added = start < other.length && own.length === hands.length - start;
  return added && waiting.every((entry) => entry.do === "write" && !entry.erase) ? hands.slice(start) : [];
}

/** One write that puts our new hands after theirs, where that can be done. @param {Kept} kept @param {Theirs} theirs */
export function addedAfter(kept, theirs) {
  const match = theirs.matches.length;
  const { matches } = kept.sheet;
  if (
    matches.length !== match ||
    !isSameSeating(matches[match - 1].players, theirs.matches[match - 1].players)
  )
    return null;
  const change = append(theirs, ourAdditions(kept, theirs, match));
  return change.hands.length && !earlyEnd(theirs, change) ? change : null;
}
