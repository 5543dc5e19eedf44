// A server's matches as this phone has them. Go keeps each one's queue; this is its way to storage and to the server.
import { locationOf, Module, textOf } from "./module.js";
import { load, root, swap } from "./rows.js";
import { ask, signalOf } from "./server.js";

export const MODULE = `${root}/pocket/pinfall.bin`;

/** A page names its release in this header, so that the worker gives it no other's module. */
export const RELEASE = { header: "Pinfall-Release", name: new URL(".", import.meta.url).pathname };

/**
 * What the scorer's page shows. The Go type of the same name explains it.
 * @typedef {object} Screen
 * @property {string} board
 * @property {string} title
 * @property {number} [version]
 * @property {number} [waiting]
 * @property {string} [conflict]
 * @property {boolean} [locked]
 * @property {string} [unsaved]
 * @property {string} [refused]
 * @property {string} [visit]
 */

/** @type {import("./module.js").Functions} */
const browser = {
  setting: async () => JSON.stringify({ origin: location.origin, root, worker: !("document" in globalThis) }),
  async load([id, revision]) {
    const row = await load(id);
    return JSON.stringify(row?.revision === revision ? { revision } : (row ?? {}));
  },
  swap: async ([[revision, row], queue, confirmed]) =>
    JSON.stringify(await swap(revision, { ...row, queue, confirmed })),
};

export class Lane {
  #source;
  /** @type {Promise<Module> | undefined} */
  #module;

  /** @param {() => Promise<Response>} source of the module */
  constructor(source) {
    this.#source = source;
  }

  /** @returns {Promise<Module>} started now, if it has not been or has failed */
  async start() {
    this.#module ??= Module.start(this.#source(), browser);
    try {
      const module = await this.#module;
      if (module.crashed) throw new Error("the module has stopped");
      return module;
    } catch (error) {
      this.#module = undefined;
      throw error;
    }
  }

  /**
   * Posts a body to Go, or with none gets.
   * @param {string} path below the site's root
   * @param {string | URLSearchParams} [body]
   * @returns {Promise<import("./module.js").Reply>}
   */
  async fetch(path, body) {
    return (await this.start()).ask(`http://lane${path}`, { method: body ? "POST" : "GET", body });
  }

  /**
   * Asks for one of a match's pages as {@link ask} would.
   * @param {string} url
   * @param {string | URLSearchParams} [body]
   * @returns {Promise<import("./server.js").Answer>}
   */
  async ask(url, body) {
    const { pathname, search, href } = new URL(url, location.href);
    const reply = await this.fetch(pathname.slice(root.length) + search, body);
    const next = locationOf(reply);
    return next ? this.ask(next) : { text: textOf(reply), url: href, status: reply.status };
  }

  /**
   * @param {string} id of the match
   * @param {string} action
   * @param {string | URLSearchParams} [body]
   * @returns {Promise<Screen>}
   */
  async screen(id, action, body) {
    return JSON.parse(textOf(await this.fetch(`/queues/${id}/${action}`, body)));
  }

  /**
   * Sends the waiting taps, and learns how the match stands.
   * @param {string} id of the match
   * @param {number} [patience] in milliseconds, for each request
   * @returns {Promise<import("./server.js").Signal>}
   */
  async exchange(id, patience) {
    for (;;) {
      const push = textOf(await this.fetch(`/queues/${id}/push`));
      const answer = await ask(`${root}/matches/${id}/taps`, push, patience);
      const signal = signalOf(answer);
      if (!answer || signal.state !== "live") return signal;
      if (answer.status !== 200) return { state: "fault", message: reasonIn(answer) };
      const more = JSON.parse(textOf(await this.fetch(`/queues/${id}/answers`, answer.text)));
      if (!more) return signal;
    }
  }
}

/** @param {import("./server.js").Answer} answer */
function reasonIn({ text, status }) {
  return (text.startsWith("{") && JSON.parse(text).error?.message) || `it answered ${status}`;
}
