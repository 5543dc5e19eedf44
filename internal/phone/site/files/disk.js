// The memory store's disk: rows of text in IndexedDB, keyed by their shelf and key. Go gives them their meaning.

const ROWS = "rows";
/** The key of the number of saves, which tells whether anything else has written. */
const SAVES = "saves";

/** @typedef {{shelf: string, key: string, text: string}} Row */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Disk {
  /** Something went wrong, so what was loaded may no longer be what is stored. */
  failed = false;

  #name;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {number | undefined} */
  #saves;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @param {string[]} shelves
   * @returns {Promise<string>} a line for each row, and an empty one after each shelf
   */
  load(shelves) {
    return this.#use("readonly", async (rows) => {
      const reads = shelves.map((shelf) => resultOf(rows.getAll(IDBKeyRange.bound([shelf], [shelf, []]))));
      return (await Promise.all(reads)).flatMap((texts) => [...texts, ""]).join("\n");
    });
  }

  /**
   * @param {Row[]} changes
   * @returns {Promise<void>} once all are committed
   */
  save(changes) {
    return this.#use("readwrite", async (rows, saves) => {
      for (const { shelf, key, text } of changes) {
        if (text) rows.put(text, [shelf, key]);
        else rows.delete([shelf, key]);
      }
      rows.put(saves + 1, SAVES);
      await new Promise((resolve, reject) => {
        rows.transaction.oncomplete = resolve;
        rows.transaction.onabort = () => reject(rows.transaction.error);
      });
      this.#saves = saves + 1;
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(rows: IDBObjectStore, saves: number) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #use(mode, work) {
    try {
      this.#database ??= this.#open();
      const rows = (await this.#database).transaction(ROWS, mode, { durability: "strict" }).objectStore(ROWS);
      const saves = (await resultOf(rows.get(SAVES))) ?? 0;
      this.#saves ??= saves;
      if (saves !== this.#saves) throw new Error("the games were changed from elsewhere");
      return await work(rows, saves);
    } catch (error) {
      this.failed = true;
      throw error;
    }
  }

  async #open() {
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS);
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return database;
  }
}
