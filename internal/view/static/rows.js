// The queues that this browser holds, a row for each match, in IndexedDB. Go gives a row its meaning.

const ROWS = "rows";
const PATIENCE_MS = 5000;
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

/** The path that the site's addresses start with. This file is at ROOT/static/SUM/. */
export const root = new URL("../..", import.meta.url).pathname.slice(0, -1);

const name = `pinfall queues ${root}/`;

/** Tells the other tabs, and the worker's pages, that a row has changed. */
export const changes = new BroadcastChannel(name);

/**
 * @typedef {object} Row
 * @property {string} id of the match
 * @property {string} revision
 * @property {string} title
 * @property {number} waiting
 * @property {number} time when it was stored
 * @property {object} [confirmed]
 */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {Set<IDBTransaction>} Those that have not had their rows yet. */
const reading = new Set();

// WebKit freezes a page that has been left, and a transaction that still waits for that page holds up every other.
addEventListener("pagehide", () => {
  for (const transaction of reading) transaction.abort();
  database?.then((opened) => opened.close());
  database = undefined;
});

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

/**
 * Reads rows and acts on them in one transaction, so that no other tab can come between.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {string | undefined} id of the row, or none for all
 * @param {(rows: Row[], store: IDBObjectStore) => T} work
 * @returns {Promise<T>} once it is committed
 */
async function use(mode, id, work) {
  try {
    database ??= open();
    const transaction = (await database).transaction(ROWS, mode, { durability: "strict" });
    const request = transaction.objectStore(ROWS).getAll(id);
    reading.add(transaction);
    setTimeout(() => reading.has(transaction) && transaction.abort(), PATIENCE_MS);
    return await new Promise((resolve, reject) => {
      transaction.onabort = () => {
        reading.delete(transaction);
        reject(transaction.error ?? new Error("storage did not answer"));
      };
      request.onsuccess = () => {
        reading.delete(transaction);
        try {
          const result = work(request.result, transaction.objectStore(ROWS));
          transaction.oncomplete = () => resolve(result);
        } catch (error) {
          reject(error);
        }
      };
    });
  } catch (error) {
    database = undefined; // the browser may have closed it
    throw error;
  }
}

/**
 * @param {string} id
 * @returns {Promise<Row | undefined>}
 */
export function load(id) {
  return use("readonly", id, ([row]) => row);
}

/**
 * Stores a row, unless someone else has since it had a revision.
 * @param {string} revision
 * @param {Row} row
 * @returns {Promise<boolean>} whether it did
 */
export async function swap(revision, row) {
  const stored = await use("readwrite", row.id, ([old], store) => {
    const unchanged = (old?.revision ?? "") === revision;
    if (unchanged) store.put({ ...row, time: Date.now() });
    return unchanged;
  });
  if (stored) changes.postMessage(row.id);
  return stored;
}

/** @returns {Promise<Row[]>} newest first, and none if storage is refused */
export function list() {
  return use("readonly", undefined, (rows) => rows.sort((a, b) => b.time - a.time)).catch(() => []);
}

/**
 * @param {string | undefined} id
 * @param {(row: Row, store: IDBObjectStore) => unknown} work
 */
async function change(id, work) {
  await use("readwrite", id, (rows, store) => rows.map((row) => work(row, store))).catch(() => {}); // then nothing is stored
  changes.postMessage(id);
}

/** @param {string} id */
export function discard(id) {
  return change(id, (_, store) => store.delete(id));
}

export function forgetOld() {
  return change(
    undefined,
    (row, store) => row.waiting === 0 && row.time < Date.now() - KEEP_MS && store.delete(row.id),
  );
}

/** Forgets all that came from the server. Waiting taps stay, for the next time that someone signs in. */
export function forgetMatches() {
  return change(undefined, (row, store) => {
    if (row.waiting === 0) store.delete(row.id);
    else store.put({ ...row, revision: `${row.revision}+`, title: "", confirmed: undefined });
  });
}
