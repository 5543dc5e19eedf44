// Whoever takes the scorer's keys: the server at first, and this phone's module once that holds the match.
import { parse } from "./dom.js";
import { Lane, MODULE, RELEASE } from "./lane.js";
import { download } from "./module.js";
import { load, root } from "./rows.js";
import { ask, signalOf } from "./server.js";

/** @typedef {import("./lane.js").Screen} Screen */

/** The pocket's worker may be slow to start, but that is no lost signal. */
const POCKET_PATIENCE_MS = 120_000;

export class Scorer {
  /** @type {import("./server.js").Signal} */
  signal = { state: "live" };
  onPhone = false;
  lane = new Lane(() => download(MODULE, { headers: { [RELEASE.header]: RELEASE.name } }));

  #id;
  #hasServer;

  /**
   * @param {string} id of the match
   * @param {boolean} hasServer false in the pocket app, whose worker stands in for one and is never out of reach
   */
  constructor(id, hasServer) {
    this.#id = id;
    this.#hasServer = hasServer;
  }

  /**
   * Lets the module score from now on, unless that would take the board back to an earlier state.
   * @param {number} shown the version on the board
   */
  async takeOver(shown) {
    const kept = await this.lane.screen(this.#id, "screen");
    const current = Boolean(kept.board) && (Boolean(kept.waiting) || (kept.version ?? 0) >= shown);
    if (!current) await this.exchange();
    this.onPhone = current || this.signal.state === "live";
  }

  async exchange() {
    this.signal = await this.lane.exchange(this.#id);
  }

  /**
   * @param {string} side
   * @returns {Promise<Screen | undefined>}
   */
  look(side) {
    return this.onPhone ? this.#askPhone(`screen?side=${side}`) : this.#askServer(side);
  }

  /**
   * @param {URLSearchParams} form the keypad's
   * @returns {Promise<Screen | undefined>} nothing if the key must be tried again
   */
  async press(form) {
    if (this.onPhone) return this.#askPhone("keys", form);
    const row = this.#hasServer ? await load(this.#id).catch(() => {}) : undefined;
    if (row?.waiting) return undefined; // it must not overtake the taps of an earlier visit
    return this.#askServer(form.get("side") ?? "", form);
  }

  /** @param {URLSearchParams} form that settles a conflict */
  choose(form) {
    return this.#askPhone("choices", form);
  }

  /**
   * @param {string} action
   * @param {URLSearchParams} [form]
   * @returns {Promise<Screen | undefined>}
   */
  async #askPhone(action, form) {
    const screen = await this.lane.screen(this.#id, action, form).catch(console.error);
    this.onPhone = Boolean(screen?.board); // signing out forgets the match
    return screen?.board ? screen : undefined;
  }

  /**
   * @param {string} side
   * @param {URLSearchParams} [form]
   * @returns {Promise<Screen | undefined>}
   */
  async #askServer(side, form) {
    const patience = this.#hasServer ? undefined : POCKET_PATIENCE_MS;
    const answer = await ask(`${root}/matches/${this.#id}?side=${side}`, form, patience);
    this.signal = signalOf(answer);
    if (!answer || this.signal.state !== "live") return undefined;
    const page = parse(answer.text);
    return {
      board: page.getElementById("board")?.outerHTML ?? "",
      title: page.getElementById("title")?.textContent ?? "",
      refused: page.querySelector(".problem")?.textContent ?? "",
    };
  }
}
