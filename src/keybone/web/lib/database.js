// The IndexedDB store that holds this device's score sheets.

const STORE = "sheets";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {IDBDatabase | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
export async function openStore(mode) {
  const begin = (/** @type {IDBDatabase} */ db) =>
    db.transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
  try {
    if (database) return begin(database);
  } catch {
    // Phones close the connection while they sleep.
  }
  const request = indexedDB.open("keybone", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
  const opened = await answer(request);
  opened.onversionchange = () => opened.close();
  database = opened;
  return begin(opened);
}
