// Who is playing on this device. The server holds that in a cookie which no script can read, so the page asks, and
// keeps its stored seats and name in step with the answer.
import { ApiError, api, newToken } from "./api.js";
import { useEffect, useState } from "./html.js";
import { nameFault, tidyName } from "./names.js";
import { oneAtATime } from "./queue.js";
import { noteRemoval, removals } from "./removals.js";
import { changeSettings, rereadName, settings } from "./settings.js";
import { HAS_SERVER } from "./site.js";
import { mayHaveDatabase, recall, remember, SHEETS_DATABASE } from "./storage.js";
import { amendTable, forgetTables, savedTables, saveSeat, swapTables, tokenFor } from "./tables.js";

/** @typedef {import("../wire/types.js").Device} Device */

// Play waits for some of these requests, and can do without them.
const PATIENCE = 5000;
const DAY = 24 * 3600_000;

/** @type {Device | undefined} */
let device;
const queued = oneAtATime();
/** @type {Promise<Device | undefined> | undefined} */
let asking;

/** Whose seats and name are in storage, as the server last said.
 * @returns {{ id: string, name: string | null, others: string[] } | null} */
export const storedPlayer = () => recall("player", null);

/** Whether what is marked with this id is someone else's, who shares this device or was signed out of it. Any other
 * id is the present player's, from before a merge or a lost cookie. @param {string | null} id */
export function isAnothers(id) {
  const player = storedPlayer();
  return (
    id !== player?.id &&
    [...(player?.others ?? []), ...recall("signed-out", [])].some((other) => other === id)
  );
}

/** What they leave here waits for their return. @param {string} id */
const noteSignedOut = (id) => remember("signed-out", [...new Set([...recall("signed-out", []), id])]);

/** Replies set the cookie, so a late one could undo a later one. @template T @param {() => Promise<T>} step */
const inTurn = (step) => (HAS_SERVER ? queued(step) : Promise.reject(new ApiError(0, "offline")));

/** @param {string} method @param {string} path @param {object} [body] */
const send = (method, path, body) => api(method, `/api/${path}`, { body, timeout: PATIENCE });

/** @param {Device | undefined} next */
function show(next) {
  device = next;
  dispatchEvent(new Event("playerchange"));
}

/** @param {boolean} othersRemain whose seats are still to be brought out */
function clearTraces(othersRemain) {
  forgetTables();
  changeSettings({ name: "" });
  if (!othersRemain) remember("player", null);
}

/** @param {Device} reply */
function learn(reply) {
  const { me } = reply;
  const stored = storedPlayer();
  const isHere = [me, ...reply.others].some((who) => who?.player === stored?.id);
  if (reply.ended && stored && !isHere) {
    // Or the next tap on Play would make their double.
    noteSignedOut(stored.id);
    clearTraces(Boolean(me));
    dispatchEvent(new CustomEvent("signedout", { detail: stored.name }));
  }
  const before = storedPlayer();
  rereadName();
  if (me) {
    const { player: id, name } = me;
    const others = reply.others.map((other) => other.player);
    // Any other change of id is the same person: merged, or made anew after the cookie was lost.
    const switched = before && (others.includes(before.id) || before.others.includes(id));
    if (switched) swapTables(before.id, id, others);
    if (switched || (name && name !== before?.name)) changeSettings({ name: name ?? "" });
    // Whoever else has gone from the cookie has left nothing to this player.
    for (const gone of before?.others ?? []) if (gone !== id && !others.includes(gone)) noteSignedOut(gone);
    remember("player", { id, name, others });
    me.sheets = me.sheets.filter(({ sheet }) => !removals(others).includes(sheet));
  }
  show(reply);
  return reply;
}

const look = async () => learn(await send("GET", "device"));
/** Whether another tab may have made a player, or switched, since this one asked. */
const isStale = () => !device || (device.me?.player ?? null) !== (storedPlayer()?.id ?? null);
/** The present player's id, once the server has said who that is. */
export const presentPlayer = () => (isStale() ? undefined : device?.me?.player);
export const typedName = () => (!nameFault(settings.name) && tidyName(settings.name)) || undefined;

async function sendName() {
  const name = typedName();
  if (device?.me && name && name !== device.me.name)
    learn({ ...device, ended: false, me: await send("PATCH", "me", { name }) });
}

async function sendRemovals() {
  for (const id of device?.me ? removals(storedPlayer()?.others ?? []) : []) {
    await send("DELETE", `me/sheets/${id}`);
    noteRemoval(id);
  }
}

/** A browser may say that it takes cookies and then drop them. That is tried again only after a day. */
export const cookiesBlocked = () =>
  !device?.me && (!navigator.cookieEnabled || Date.now() - recall("cookieless", 0) < DAY);

async function makePlayer() {
  if (device?.me || cookiesBlocked()) return;
  await send("POST", "players", { name: typedName() });
  await look();
  if (!device?.me) remember("cookieless", Date.now());
}

/** Most visits have nothing to adopt, and are spared the code for it. */
async function adopt() {
  const seats = Object.values(savedTables()).some((table) => !table.offered);
  if (!seats && !(await mayHaveDatabase(SHEETS_DATABASE))) return;
  const { offer, unoffered } = await import("./adoption.js");
  const found = await unoffered();
  if (!found) return;
  // Somebody who has lost the cookie is not made anew by a visit, since they may come back by a link.
  if (!storedPlayer()) await makePlayer();
  if (device?.me && (await offer(found))) await look();
}

/** Asks who is here, which renews the cookie, and gives them what is in storage. It never throws. */
export function refreshDevice() {
  asking ??= inTurn(async () => {
    await look().finally(() => {
      asking = undefined;
    });
    for (const step of [sendName, sendRemovals, adopt]) await step().catch(() => {});
  }).then(
    () => device,
    () => device,
  );
  return asking;
}

/** To await before play: makes the player if there is none, and gives them the name last typed. It never throws. */
export const ensurePlayer = () =>
  inTurn(async () => {
    rereadName();
    if (isStale()) await look();
    await makePlayer();
    await sendName();
  }).catch(() => {});

/**
 * Sends a request that changes who is here, unless that has changed since the reader looked.
 * @param {string} method @param {string} path @param {object} [body]
 * @param {() => Promise<unknown>} [first] what must be done while the present player is still here
 */
export async function changeDevice(method, path, body, first) {
  const seen = device?.me?.player;
  await first?.();
  // Whatever is in storage goes to its owner first.
  await refreshDevice();
  const changed = inTurn(async () => {
    if (device?.me?.player !== seen) throw new ApiError(409, "other-player");
    await api(method, `/api/${path}`, { body });
    if (method === "DELETE" && seen) noteSignedOut(seen);
    if (method === "DELETE") clearTraces(Boolean(device?.others.length));
    return look();
  });
  // It may have been done, though the reply was lost.
  changed.catch(refreshDevice);
  return changed;
}

export const forgetMe = () => changeDevice("DELETE", "me");

/** @param {{ name?: string, colour?: number }} changes */
export const changeMe = (changes) =>
  inTurn(async () => {
    const me = await send("PATCH", "me", changes);
    if ("name" in changes) changeSettings({ name: me.name ?? "" });
    learn({ others: device?.others ?? [], me, ended: false });
  });

/** A new token for a seat or a sheet, or null if it is not the present player's. @param {string} path
 * @returns {Promise<string | null>} */
async function regain(path) {
  if (isStale()) await look();
  if (!device?.me) return null;
  const { token } = await send("POST", `${path}/token`, { token: newToken() });
  return isStale() ? null : token;
}

/** @param {string} id */
export const regainSheet = (id) => inTurn(() => regain(`sheets/${id}`));

/** Stores a token for the present player's seat at a table, if they have one, and gives it.
 * @param {string} id @param {string | null} dead the stored token, if it has stopped working */
export const regainSeat = (id, dead = null) =>
  inTurn(async () => {
    if (tokenFor(id) !== dead) return tokenFor(id);
    const token = await regain(`tables/${id}`);
    if (token && !tokenFor(id)) saveSeat(id, token);
    if (token) amendTable(id, { token, offered: true });
    return token;
  });

/** The people of this device, or undefined until the server has said. */
export function useDevice() {
  const [, redraw] = useState({});
  useEffect(() => {
    addEventListener("playerchange", redraw);
    refreshDevice();
    return () => removeEventListener("playerchange", redraw);
  }, []);
  return device;
}

/** Renews the cookie on this visit, and follows a switch that is made in another tab. */
export function followPlayer() {
  function follow() {
    if (device?.me && isStale()) show(undefined);
    refreshDevice();
  }
  addEventListener("storage", ({ key }) => {
    rereadName();
    if (key === "keybone.player" && isStale()) follow();
  });
  addEventListener("online", follow);
  // A frozen tab misses events.
  document.addEventListener("visibilitychange", () => document.hidden || follow());
  refreshDevice();
}
