// What the scorer can do to a sheet. Each is stored on the device first, and then sent.
import { newId, newToken } from "../lib/api.js";
import { ensurePlayer, refreshDevice, regainSheet, storedPlayer } from "../lib/player.js";
import { noteRemoval, removals } from "../lib/removals.js";
import { HAS_SERVER } from "../lib/site.js";
import { t } from "../lib/text.js";
import { notify } from "../ui/notices.js";
import { MAX_HANDS, MAX_MATCHES } from "../wire/constants.js";
import { changesTo } from "./differences.js";
import { apply, callTime, checksumOf, countHands, earlyEnd, inverse, write } from "./model.js";
import { adopted } from "./reconcile.js";
import { removedAfter } from "./removed.js";
import { amend, readKept, transact } from "./storage.js";
import { fetchSheet, sync } from "./sync.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Change} Change */
/** @typedef {import("./model.js").Theirs} Theirs */

const UNDO_DEPTH = 30;

/** @param {string} id @param {string} token @param {Sheet} sheet @returns {Kept} */
const fresh = (id, token, sheet) => ({
  id,
  token,
  watch: null,
  sheet,
  edition: 0,
  changed: Date.now(),
  opening: null,
  waiting: [],
  undo: [],
  theirs: null,
  refusal: null,
});

/** The device picks the id and the token itself, so that a sheet can start with no signal.
 * @param {Omit<Sheet, "version">} begun */
export async function startSheet(begun) {
  const [id, sheet] = [newId(), { ...begun, version: 0 }];
  await transact(id, () => ({ ...fresh(id, newToken(), sheet), opening: sheet }));
  sync(id);
  return id;
}

/** @param {string} id @param {string} token @returns {Promise<Kept>} */
async function copyOf(id, token) {
  const { sheet: theirs, watch, fixture, closed } = await fetchSheet(id, token);
  const { checksums, ...sheet } = theirs;
  return { ...fresh(id, token, sheet), watch, ...(fixture && { fixture, closed }) };
}

/** Opens a sheet by its private link. A copy that is here already takes the link's token, since its own may have
 * been replaced. @param {string} id @param {string} token @param {Pick<Kept, "code">} by a table's QR code, if so */
export async function joinSheet(id, token, by = {}) {
  const copy = { ...(await copyOf(id, token)), ...by };
  noteRemoval(id);
  await transact(id, (kept) => {
    if (!kept) return copy;
    return {
      ...kept,
      ...by,
      token,
      offered: false,
      refusal: ["bad-token", "no-sheet"].includes(kept.refusal?.code ?? "") ? null : kept.refusal,
    };
  });
  sync(id, { look: true });
  ensurePlayer().then(refreshDevice);
}

/** Fetches a sheet of the present player's that is not on this device. @param {string} id */
export async function bringBack(id) {
  if (await readKept(id)) return;
  const listed = (await refreshDevice())?.me?.sheets.find(({ sheet }) => sheet === id);
  const token = !isRemoved(id) && (await regainSheet(id));
  if (!token) return;
  const copy = { ...(await copyOf(id, token)), offered: true, ...(listed && { changed: listed.at * 1000 }) };
  await transact(id, (kept) => (kept ? undefined : copy));
}

/** @param {string} id */
export const isRemoved = (id) => removals(storedPlayer()?.others ?? []).includes(id);

/** Takes a sheet off the present player's list, now or when there is a signal. @param {string} id */
export function disown(id) {
  noteRemoval(id, storedPlayer()?.id);
  return refreshDevice();
}

/** Unless it has changed since it was seen. @param {Kept} seen */
export async function removeSheet(seen) {
  await transact(seen.id, (kept) => {
    if (kept?.edition !== seen.edition) return undefined;
    if (HAS_SERVER) disown(seen.id);
    return null;
  });
}

/** @param {Kept} kept @param {Change} change @param {Change[]} undo
 * @param {Change} asked the change before it was cut short at the match's end */
function entered({ sheet: before, edition, waiting, removed = [] }, change, undo, asked = change) {
  const sheet = apply(before, change);
  return {
    sheet,
    edition: edition + 1,
    changed: Date.now(),
    waiting: [...waiting, { ...change, id: newId(), version: before.version, checksum: checksumOf(before) }],
    undo: undo.slice(-UNDO_DEPTH),
    removed: removedAfter(removed, before, sheet, { change: asked }),
  };
}

/** Stores a step only if the sheet is still as the scorer saw it; if not, says so and returns false.
 * @param {Kept} seen @param {(kept: Kept) => Partial<Kept>} step */
async function commit(seen, step) {
  try {
    const saved = await amend(seen.id, (kept) => kept.edition === seen.edition && step(kept));
    if (saved) sync(seen.id);
    else notify(t("sheet.changed.just"));
    return saved;
  } catch (error) {
    return notSaved(error);
  }
}

/** @param {unknown} error */
export function notSaved(error) {
  console.warn(error);
  notify(t("sheet.not-saved"));
  return false;
}

/** A write that ends its match sooner also erases the hands after that. @param {Kept} seen @param {Change} asked */
export async function enter(seen, asked) {
  const change = (asked.do === "write" && earlyEnd(seen.sheet, asked)?.change) || asked;
  const after = apply(seen.sheet, change);
  if (countHands(after) > MAX_HANDS || after.matches.length > MAX_MATCHES) {
    notify(t("error.sheet-full"));
    return false;
  }
  return commit(seen, (kept) => entered(kept, change, [...kept.undo, inverse(kept.sheet, change)], asked));
}

/** What Undo would do: take back this device's latest entry or, with none left, the ending at time or the last hand.
 * @param {Kept} kept @returns {Change | undefined} */
export function nextUndo({ sheet, undo }) {
  const { hands, at_time } = sheet.matches[sheet.matches.length - 1];
  if (undo.length || !hands.length) return undo.at(-1);
  return at_time ? callTime(sheet, false) : write(sheet.matches.length, hands.length, 1, []);
}

/** @param {Kept} seen @param {Change} change from `nextUndo` */
export const takeBack = (seen, change) =>
  commit(seen, (kept) => entered(kept, change, kept.undo.slice(0, -1)));

/** Goes on from the server's sheet, with the hands of `change` after it if given.
 * @param {Kept} seen @param {Theirs} theirs @param {import("./model.js").Write} [change] */
export const takeTheirs = (seen, theirs, change) =>
  commit(seen, (kept) => {
    const taken = { ...kept, ...adopted(kept, theirs, !change) };
    if (!change) return taken;
    // Undo takes them back one at a time. The last step brings back any ending at time.
    const undo = change.hands.map((hand, place) =>
      place
        ? write(change.match, change.number + place, 1, [])
        : inverse(theirs, { ...change, hands: [hand] }),
    );
    const added = { ...taken, ...entered(taken, change, undo) };
    return { ...added, removed: removedAfter(kept.removed ?? [], kept.sheet, added.sheet) };
  });

/** Makes the server's sheet the same as ours. @param {Kept} seen @param {Theirs} theirs */
export const keepOurs = (seen, theirs) =>
  commit(seen, (kept) => {
    const ours = { ...kept, ...adopted(kept, theirs) };
    for (const change of changesTo(theirs, kept.sheet)) Object.assign(ours, entered(ours, change, []));
    const dropped = removedAfter([], theirs, kept.sheet, { overwritten: true });
    return { ...ours, removed: [...(kept.removed ?? []), ...dropped] };
  });
