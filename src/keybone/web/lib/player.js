// Who is playing on this device. The server holds that in a cookie which no script can read, so the page asks, and
// keeps its stored seats and name in step with the answer.
import { api, newToken } from "./api.js";
import { useEffect, useState } from "./html.js";
import { nameFault, tidyName } from "./names.js";
import { changeSettings, rereadName, settings } from "./settings.js";
import { recall, remember } from "./storage.js";
import { forgetTables, savedTables, saveSeat, swapTables, tokenFor } from "./tables.js";

/** @typedef {{ player: string, name: string | null, colour: number }} Who */
/** @typedef {Who & { has_link: boolean, tables: any[], sheets: any[], invitations: any[] }} Me */
/** @typedef {{ me: Me | null, others: Who[] }} Device */

// Play waits for some of these requests, and can do without them.
const PATIENCE = 5000;
const DAY = 24 * 3600_000;

/** @type {Device | undefined} */
let device;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Promise<Device | undefined> | undefined} */
let asking;

/** Whose seats and name are in storage, as the server last said.
 * @returns {{ id: string, name: string | null, others: string[] } | null} */
export const storedPlayer = () => recall("player", null);

/** Replies set the cookie, so a late one could undo a later one. @template T @param {() => Promise<T>} step */
function inTurn(step) {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

/** @param {string} method @param {string} path @param {object} [body] */
const send = (method, path, body) => api(method, `/api/${path}`, { body, timeout: PATIENCE });

/** @param {Device | undefined} next */
function show(next) {
  device = next;
  dispatchEvent(new Event("playerchange"));
}

/** @param {Device} reply */
function learn(reply) {
  const { me } = reply;
  const before = storedPlayer();
  rereadName();
  if (me) {
    const { player: id, name } = me;
    const others = reply.others.map((other) => other.player);
    // Any other change of id is the same person: merged, or made anew after the cookie was lost.
    const switched = before && (others.includes(before.id) || before.others.includes(id));
    if (switched) swapTables(before.id, id, others);
    if (switched || (name && name !== before?.name)) changeSettings({ name: name ?? "" });
    remember("player", { id, name, others });
  }
  show(reply);
}

const look = async () => learn(await send("GET", "device"));
const typedName = () => (!nameFault(settings.name) && tidyName(settings.name)) || undefined;

async function sendName() {
  const name = typedName();
  if (device?.me && name && name !== device.me.name)
    learn({ ...device, me: await send("PATCH", "me", { name }) });
}

async function makePlayer() {
  if (device?.me || !navigator.cookieEnabled || Date.now() - recall("cookieless", 0) < DAY) return;
  await send("POST", "players", { name: typedName() });
  await look();
  if (!device?.me) remember("cookieless", Date.now());
}

/** Most visits have nothing to adopt, and are spared the code for it. */
async function adopt() {
  const seats = Object.values(savedTables()).some((table) => !table.offered);
  const sheets = (await indexedDB.databases?.().catch(() => []))?.length !== 0;
  if (!seats && !sheets) return;
  const { offer, unoffered } = await import("./adoption.js");
  const found = await unoffered();
  if (!found) return;
  // Somebody who was signed out, or forgotten, is not brought back by a visit.
  if (!storedPlayer()) await makePlayer();
  if (device?.me && (await offer(found))) await look();
}

/** Asks who is here, which renews the cookie, and gives them what is in storage. It never throws. */
export function refreshDevice() {
  asking ??= inTurn(async () => {
    await look().finally(() => {
      asking = undefined;
    });
    await sendName();
    await adopt();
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
    // Another tab may have made one, or switched.
    if (!device?.me || device.me.player !== storedPlayer()?.id) await look();
    await makePlayer();
    await sendName();
  }).catch(() => {});

/** Sends a request that changes who is here. @param {string} method @param {string} path @param {object} [body] */
export async function changeDevice(method, path, body) {
  // Whatever is in storage goes to its owner first.
  await refreshDevice();
  await inTurn(async () => {
    await api(method, `/api/${path}`, { body });
    if (method === "DELETE") {
      forgetTables();
      changeSettings({ name: "" });
      if (!device?.others.length) remember("player", null);
    }
    await look();
  });
}

export const forgetMe = () => changeDevice("DELETE", "me");

/** @param {{ name?: string, colour?: number }} changes */
export const changeMe = (changes) =>
  inTurn(async () => {
    const me = await send("PATCH", "me", changes);
    if ("name" in changes) changeSettings({ name: me.name ?? "" });
    learn({ others: device?.others ?? [], me });
  });

/** A new token for a seat or a sheet of the present player's, or null if it is not theirs.
 * @param {"tables" | "sheets"} kind @param {string} id @returns {Promise<string | null>} */
export const regainToken = (kind, id) =>
  inTurn(async () => {
    if (!device || (storedPlayer() && device.me?.player !== storedPlayer()?.id)) await look();
    return device?.me ? (await send("POST", `${kind}/${id}/token`, { token: newToken() })).token : null;
  });

/** This device's token for a table, got back through the cookie if need be. Null with no seat, or no signal.
 * @param {string} id */
export async function seatToken(id) {
  const token = !tokenFor(id) && (await regainToken("tables", id).catch(() => null));
  if (token) saveSeat(id, token);
  return tokenFor(id);
}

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
    rereadName();
    if (storedPlayer()?.id === device?.me?.player) return;
    show(undefined);
    refreshDevice();
  }
  addEventListener("storage", ({ key }) => (key === "keybone.player" ? follow() : rereadName()));
  addEventListener("online", refreshDevice);
  // A frozen tab misses events.
  document.addEventListener("visibilitychange", () => document.hidden || refreshDevice());
  refreshDevice();
}
