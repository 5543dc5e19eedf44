// The module with its disk. A browser may stop the worker at any time, so it starts whenever it is asked something.
import { Disk } from "./disk.js";
import { Module } from "./module.js";

export class Engine {
  #source;
  #settings;
  /** @type {{module: Promise<Module>, disk: Disk} | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {() => Promise<Response>} source of the module
   * @param {{root: string, sendsHome: boolean}} settings
   */
  constructor(source, settings) {
    this.#source = source;
    this.#settings = settings;
  }

  /** Whether it has been started, and so will soon answer. */
  get started() {
    return Boolean(this.#running);
  }

  /**
   * Requests wait here and not in the module, so that those behind a failure go to a new one.
   * @type {Module["ask"]}
   */
  ask(url, options) {
    const answer = this.#queue.then(() => this.#answer(url, options));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @type {Module["ask"]} */
  async #answer(url, options) {
    this.#running ??= this.#start();
    const { module, disk } = this.#running;
    try {
      const answer = await (await module).ask(url, options);
      if (disk.failed) this.#running = undefined;
      return answer;
    } catch (error) {
      this.#running = undefined;
      throw error;
    }
  }

  #start() {
    // Copies under different paths of one host share its storage, but not their games.
    const disk = new Disk(`pinfall ${this.#settings.root}/`);
    disk.open().catch(() => {}); // while the module compiles; the first load meets any failure
    const module = Module.start(this.#source(), {
      settings: async () => JSON.stringify(this.#settings),
      load: (tables) => disk.load(tables),
      save: (changes) => disk.save(changes),
    });
    return { module, disk };
  }
}
