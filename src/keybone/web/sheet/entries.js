// What the scorer can do to a sheet. Each is stored on the device first, and then sent.
import { newId } from "../lib/api.js";
import { t } from "../lib/text.js";
import { notify } from "../ui/notices.js";
import { MAX_HANDS, MAX_MATCHES } from "../wire/constants.js";
import { append, apply, countHands, earlyEnd, inverse, write } from "./model.js";
import { amend, transact } from "./storage.js";
import { adopted, fetchSheet, sync } from "./sync.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Change} Change */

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
  await transact(id, () => ({ ...fresh(id, newId() + newId(), sheet), opening: sheet }));
  sync(id);
  return id;
}

/** Takes a copy of a sheet that was started on another device. @param {string} id @param {string} token */
export async function joinSheet(id, token) {
  const { sheet, watch } = await fetchSheet(id, token);
  await transact(id, (kept) => (kept ? undefined : { ...fresh(id, token, sheet), watch }));
}

/** @param {string} id */
export const removeSheet = (id) => transact(id, () => null);

/** @param {Kept} kept @param {Change} change @param {Change[]} undo */
const entered = (kept, change, undo) => ({
  sheet: apply(kept.sheet, change),
  edition: kept.edition + 1,
  changed: Date.now(),
  waiting: [...kept.waiting, { ...change, id: newId(), version: kept.sheet.version }],
  undo: undo.slice(-UNDO_DEPTH),
});

/** Stores a step only if the sheet is still as the scorer saw it; if not, says so and returns false.
 * @param {Kept} seen @param {(kept: Kept) => Partial<Kept>} step */
async function commit(seen, step) {
  try {
    const saved = await amend(seen.id, (kept) => kept.edition === seen.edition && step(kept));
    if (saved) sync(seen.id);
    else notify(t("sheet.changed"));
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

/** @param {Kept} seen @param {Change} change */
export async function enter(seen, change) {
  const after = apply(seen.sheet, change);
  if (countHands(after) > MAX_HANDS || after.matches.length > MAX_MATCHES) {
    notify(t("error.sheet-full"));
    return false;
  }
  return commit(seen, (kept) => entered(kept, change, [...kept.undo, inverse(kept.sheet, change)]));
}

/** What Undo would do: take back this device's latest entry or, with none left, the last hand.
 * @param {Kept} kept @returns {Change | undefined} */
export function nextUndo({ sheet, undo }) {
  const count = sheet.matches[sheet.matches.length - 1].hands.length;
  return undo.at(-1) ?? (count ? write(sheet.matches.length, count, 1, []) : undefined);
}

/** @param {Kept} seen @param {Change} change from `nextUndo` */
export const takeBack = (seen, change) =>
  commit(seen, (kept) => entered(kept, change, kept.undo.slice(0, -1)));

/** One write that puts our waiting hands after theirs, if adding hands to their match is all that we did.
 * @param {Kept} kept @param {Sheet} theirs */
export function addedAfter({ sheet, waiting }, theirs) {
  const match = theirs.matches.length;
  const hands = waiting.flatMap((entry) =>
    entry.do === "write" && entry.match === match && !entry.erase && entry.hands.length === 1
      ? entry.hands
      : [],
  );
  if (!hands.length || hands.length !== waiting.length) return null;
  // A server that has gone backwards lacks more of ours than what is waiting.
  if (theirs.version < waiting[0].version) return null;
  const change = append(theirs, hands);
  const atEnd = JSON.stringify(sheet.matches[match - 1].hands.slice(-hands.length)) === JSON.stringify(hands);
  return atEnd && !earlyEnd(theirs, change) ? change : null;
}

/** Goes on from the server's sheet, with `change` on top if given.
 * @param {Kept} seen @param {Sheet} theirs @param {Change} [change] */
export async function takeTheirs(seen, theirs, change) {
  await commit(seen, (kept) => {
    const taken = { ...kept, ...adopted(kept, theirs) };
    return change ? { ...taken, ...entered(taken, change, [inverse(theirs, change)]) } : taken;
  });
  sync(seen.id, { look: true });
}
