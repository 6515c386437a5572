// Carries waiting entries to the server, in order, and brings back what other devices wrote.
// Every request is safe to repeat, so any tab may do this at any time.
import { ApiError, api, backoff } from "../lib/api.js";
import { ensurePlayer, regainSheet } from "../lib/player.js";
import { HAS_SERVER } from "../lib/site.js";
import { t } from "../lib/text.js";
import { notify } from "../ui/notices.js";
import { isSame } from "./model.js";
import { isDue, reconciled } from "./reconcile.js";
import { amend, readAll, readKept } from "./storage.js";
import { sheetFor } from "./table-code.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Sheet} Sheet */

/** The sheets being sent, each with whether it has been asked for again meanwhile. @type {Map<string, boolean>} */
const running = new Map();
/** @type {Map<string, ReturnType<typeof setTimeout>>} */
const retries = new Map();

/** With no server, entries are still listed as waiting, in case this address gets one. @param {Kept} kept */
export const unsent = (kept) => HAS_SERVER && (Boolean(kept.opening) || kept.waiting.length > 0);

/** Whether a tournament's desk closed the sheet before all of ours had got there. @param {Kept} kept */
export const isCutOff = ({ sheet, closed }) => Boolean(closed && !isSame(sheet, closed));

/** Whether nothing more is sent until the scorer has made a choice. @param {Kept} kept */
export const isApart = (kept) => HAS_SERVER && !kept.closed && Boolean(kept.theirs || kept.refusal);

/** @param {string} id @param {string} token
 * @returns {Promise<{ watch: string, sheet: import("./model.js").Theirs } & Pick<Kept, "fixture" | "closed">>} */
export async function fetchSheet(id, token) {
  const { watch, fixture, closed, ...sheet } = await api("GET", `/api/sheets/${id}`, { token });
  return { watch, sheet, fixture, closed: closed ? sheet : null };
}

/** @param {Kept} kept @param {Sheet} opening */
async function open({ id, token }, { game, rules, matches }) {
  await ensurePlayer();
  const { watch } = await api("PUT", `/api/sheets/${id}`, { token, body: { game, rules, matches } });
  await amend(id, () => ({ opening: null, watch }));
}

/** Gives whether the server has gone further than we have. @param {Kept} asked */
async function sendFirst(asked) {
  const { id, token, waiting, sheet } = asked;
  try {
    const { version } = await api("POST", `/api/sheets/${id}/entries`, { token, body: waiting[0] });
    await amend(id, (kept) => ({ waiting: kept.waiting.filter((other) => other.id !== waiting[0].id) }));
    return version > sheet.version;
  } catch (error) {
    if (!(error instanceof ApiError && ["stale-version", "sheet-closed"].includes(error.code))) throw error;
    await pull(asked);
    return false;
  }
}

/** @param {Kept} asked */
async function pull(asked) {
  const { sheet, watch, closed } = await fetchSheet(asked.id, asked.token);
  const taken = await amend(asked.id, (kept) => {
    // An entry made while the answer was on its way makes the answer old.
    if (kept.edition !== asked.edition) return false;
    // What a closed sheet turned away goes on waiting, since the desk may open it again.
    const fields = !isDue(kept, sheet) && reconciled(kept, sheet);
    if (closed?.version !== kept.closed?.version)
      return { ...fields, watch, closed, edition: kept.edition + 1 };
    return (fields || watch !== kept.watch) && { ...fields, watch };
  });
  if (taken && asked.waiting.length && !closed && !asked.closed && isSame(asked.sheet, sheet))
    notify(t("sheet.apart.same"));
}

/** Starts again on a server that has lost the sheet. @param {Kept} failed */
const reopen = (failed) =>
  amend(failed.id, (kept) => {
    if (kept.opening || kept.watch !== failed.watch) return false;
    const sheet = { ...kept.sheet, version: 0 };
    return { sheet, edition: kept.edition + 1, opening: sheet, waiting: [], watch: null, theirs: null };
  });

/** A token by a table's code, if that still stands for this sheet. A server that has lost the sheet makes it again.
 * @param {string} id @param {import("./table-code.js").TableCode} code */
async function rescan(id, code) {
  try {
    const { sheet, token } = await sheetFor(code);
    return sheet === id ? token : null;
  } catch (error) {
    if (error instanceof ApiError && [401, 404, 409].includes(error.status)) return null;
    throw error;
  }
}

/** Whether the sheet now has another token than the one that failed. It may only have been replaced, from another
 * of this player's devices. @param {Kept} failed */
async function renewed({ id, token: dead, code }) {
  if ((await readKept(id))?.token !== dead) return true;
  const token = (code && (await rescan(id, code))) || (await regainSheet(id));
  if (token) await amend(id, () => ({ token, refusal: null }));
  return Boolean(token);
}

/** @param {string} id @param {boolean} look whether to ask for news even if there is nothing to send */
async function exchange(id, look) {
  for (let news = look, mayRenew = true, looked = false; ; ) {
    const kept = await readKept(id);
    // The sheet's player may have come back to this device.
    if (mayRenew && kept?.refusal?.code === "bad-token" && (await renewed(kept))) {
      mayRenew = false;
      continue;
    }
    if (!kept || kept.refusal) return;
    try {
      if (kept.closed) {
        if (looked) return;
        await pull(kept);
        looked = true;
        continue;
      }
      if (kept.theirs || !unsent(kept)) return news ? await pull(kept) : undefined;
      if (kept.opening) await open(kept, kept.opening);
      // Another phone may have started the sheet again first, with other hands.
      if (kept.opening || (await sendFirst(kept))) news = true;
    } catch (error) {
      // Only a verdict on the sheet itself is final. Limits, proxies and faults pass.
      if (!(error instanceof ApiError)) throw error;
      const lost = error.code === "no-sheet" && !kept.opening;
      // A tournament's sheet that we started again would be an ordinary one, and never reach the desk.
      if (lost && !kept.fixture) await reopen(kept);
      else if (!lost && ![401, 409, 413, 422].includes(error.status)) throw error;
      else if ((lost || error.status === 401) && mayRenew && (await renewed(kept))) mayRenew = false;
      else {
        await amend(id, () => ({ refusal: { code: error.code, params: error.params } }));
        return;
      }
    }
  }
}

/** Sends what is waiting, and goes on trying until it has all arrived.
 * @param {string} id @param {{ look?: boolean, attempt?: number }} options */
export async function sync(id, { look = false, attempt = 0 } = {}) {
  if (!HAS_SERVER) return;
  const busy = running.has(id);
  running.set(id, busy);
  if (busy) return;
  clearTimeout(retries.get(id));
  try {
    await exchange(id, look);
  } catch (error) {
    if (!(error instanceof ApiError)) console.warn(error);
    const asked = error instanceof ApiError ? 1000 * (error.params.retry ?? 0) : 0;
    const retry = () => sync(id, { look, attempt: attempt + 1 });
    retries.set(id, setTimeout(retry, Math.max(asked, backoff(attempt))));
  }
  const again = running.get(id);
  running.delete(id);
  if (again) sync(id, { look: true });
}

async function syncAll() {
  for (const kept of await readAll().catch(() => [])) if (unsent(kept)) sync(kept.id);
}

/** Gives the server each sheet that it has yet to see, as far as that can be done now. */
export async function openAll() {
  for (const kept of await readAll().catch(() => []))
    if (kept.opening && !kept.refusal) await open(kept, kept.opening).catch(() => {});
}

export function startSync() {
  addEventListener("online", syncAll);
  document.addEventListener("visibilitychange", syncAll);
  syncAll();
}
