// Carries changed games from the module to the server, and the server's answers back.
import { textOf } from "./module.js";

const PATIENCE_MS = 15_000;

export class Courier {
  #engine;
  #address;
  /** @type {Promise<void> | undefined} */
  #round;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {URL} address
   */
  constructor(engine, address) {
    this.#engine = engine;
    this.#address = address;
  }

  /** @returns {Promise<void>} once everything is sent, or the server takes no more */
  send() {
    this.#round ??= this.#sendAll().finally(() => {
      this.#round = undefined;
    });
    return this.#round;
  }

  async #sendAll() {
    for (;;) {
      const message = await this.#engine.ask("http://worker/message");
      if (message.status !== 200) return;
      const { status, body } = await this.#post(textOf(message));
      const taken = await this.#engine.ask(`http://worker/answer?status=${status}`, { method: "POST", body });
      if (taken.status !== 200) return;
    }
  }

  /**
   * @param {string} body
   * @returns {Promise<{status: number, body?: string}>} a status of 0 for no answer
   */
  async #post(body) {
    try {
      const headers = { "Content-Type": "application/json" };
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await fetch(this.#address, { method: "POST", headers, body, signal });
      return { status: answer.status, body: await answer.text() };
    } catch {
      return { status: 0 };
    }
  }
}
