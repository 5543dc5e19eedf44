// One version of the app's files, in a cache of its own.
import { download } from "./module.js";

const MODULE = "pinfall.bin";

/**
 * What pinfall writes into worker.js.
 * @typedef {object} Description
 * @property {string} version
 * @property {string} integrity of the module, which a host's cache might still have an older copy of
 * @property {string[]} files that the module does not serve
 * @property {string} [home] where games are sent, relative to the worker
 */

export class Release {
  #description;
  #prefix;
  #cacheName;

  /**
   * @param {Description} description
   * @param {string} root
   */
  constructor(description, root) {
    this.#description = description;
    this.#prefix = `pinfall pocket ${root}/ `;
    this.#cacheName = this.#prefix + description.version;
  }

  /** Fetches whatever is not yet in the cache. */
  async keep() {
    const cache = await caches.open(this.#cacheName);
    if (await cache.match(MODULE)) return;
    const { files, integrity } = this.#description;
    await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
    await cache.put(MODULE, await download(MODULE, { cache: "no-cache", integrity }));
  }

  /**
   * @param {string} name
   * @returns {Promise<Response>}
   */
  async file(name) {
    const find = () => caches.match(name, { cacheName: this.#cacheName });
    // Another app on the same host may have emptied every cache.
    const found = (await find()) ?? (await this.keep().then(find));
    if (!found) throw new Error(`${name} is missing`);
    return found;
  }

  /**
   * @param {string} name
   * @returns {Promise<Response | undefined>} what {@link remember} was given
   */
  recall(name) {
    return caches.match(name, { cacheName: this.#cacheName }).catch(() => undefined);
  }

  /**
   * Keeps one of the module's answers, or with none forgets it. The module can give it again, so failing is no fault.
   * @param {string} name
   * @param {Response} [response]
   */
  async remember(name, response) {
    try {
      const cache = await caches.open(this.#cacheName);
      await (response ? cache.put(name, response) : cache.delete(name));
    } catch {
      if (response) await this.remember(name); // an older one must not stand in for it
    }
  }

  module() {
    return this.file(MODULE);
  }

  async removeOthers() {
    const others = (await caches.keys()).filter((name) => name.startsWith(this.#prefix) && name !== this.#cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}
