// The memory store's disk: rows of text in IndexedDB, keyed by their table and key. Go gives them their meaning.

const ROWS = "rows";
/** The key of the number of saves, which tells whether anything else has written. */
const SAVES = "saves";

/** @typedef {{table: string, key: string, text: string}} Row */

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
   * @param {string[]} tables
   * @returns {Promise<string>} a line for each row, and an empty one after each table
   */
  load(tables) {
    return this.#use("readonly", async (rows) => {
      const reads = tables.map((table) => resultOf(rows.getAll(IDBKeyRange.bound([table], [table, []]))));
      return (await Promise.all(reads)).flatMap((texts) => [...texts, ""]).join("\n");
    });
  }

  /**
   * @param {Row[]} changes
   * @returns {Promise<void>} once all are committed
   */
  save(changes) {
    return this.#use("readwrite", async (rows) => {
      const saves = this.#saves ?? 0; // Go loads before it saves
      try {
        for (const { table, key, text } of changes) {
          if (text) rows.put(text, [table, key]);
          else rows.delete([table, key]);
        }
      } catch (error) {
        rows.transaction.abort(); // or the earlier ones would be committed alone
        throw error;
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
   * Checks that nothing else has written. The work does not wait for that, and is rolled back if it fails.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(rows: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #use(mode, work) {
    try {
      const rows = (await this.open()).transaction(ROWS, mode, { durability: "strict" }).objectStore(ROWS);
      const checked = resultOf(rows.get(SAVES)).then((saves = 0) => {
        this.#saves ??= saves;
        if (saves === this.#saves) return;
        rows.transaction.abort();
        throw new Error("the games were changed from elsewhere");
      });
      checked.catch(() => {}); // the work may fail first
      return (await Promise.all([checked, work(rows)]))[1];
    } catch (error) {
      this.failed = true;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  open() {
    this.#database ??= this.#connect();
    return this.#database;
  }

  async #connect() {
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS);
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return database;
  }
}
