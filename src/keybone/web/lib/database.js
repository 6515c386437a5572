// IndexedDB, which holds this device's score sheets, matches and opened records.
import { SHEETS_DATABASE, usedDatabases } from "./storage.js";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Resolves once its changes are on disk. @param {IDBTransaction} transaction */
export const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** Gives a function that begins a transaction. @param {string} name @param {(made: IDBDatabase) => void} addStores */
export function database(name, addStores) {
  /** @type {IDBDatabase | undefined} */
  let connection;
  /** @param {string | string[]} stores @param {IDBTransactionMode} mode */
  return async (stores, mode) => {
    const begin = (/** @type {IDBDatabase} */ db) => db.transaction(stores, mode, { durability: "strict" });
    try {
      if (connection) return begin(connection);
    } catch {
      // Phones close the connection while they sleep.
    }
    usedDatabases.add(name);
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => addStores(request.result);
    const opened = await answer(request);
    opened.onversionchange = () => opened.close();
    connection = opened;
    return begin(opened);
  };
}

/** News of changes to a store, among all tabs. Only this tab is told what was written. @param {string} channel */
export function changesIn(channel) {
  const here = new EventTarget();
  const otherTabs = new BroadcastChannel(channel);
  /** @param {unknown} written */
  function tellHere(written) {
    here.dispatchEvent(new CustomEvent("change", { detail: written }));
  }
  otherTabs.addEventListener("message", () => tellHere(null));
  // A frozen tab misses messages.
  document.addEventListener("visibilitychange", () => tellHere(null));
  return {
    tellHere,
    /** @param {unknown} written */
    tellAll(written) {
      tellHere(written);
      otherTabs.postMessage(null);
    },
    /** Gives a function that stops it. @param {(written: any) => void} listener */
    listen(listener) {
      const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
      here.addEventListener("change", hear);
      return () => here.removeEventListener("change", hear);
    },
  };
}

const withSheets = database(SHEETS_DATABASE, (made) => made.createObjectStore("sheets", { keyPath: "id" }));

/** The store of score sheets. @param {IDBTransactionMode} mode */
export const openStore = async (mode) => (await withSheets("sheets", mode)).objectStore("sheets");
