// Taps wait here, in order, until the server has them.
//
// Each action raises a match's version by exactly one, so a tap is given the
// version that it is meant for when it is made. If anything else has happened
// by the time it arrives, the server refuses it: it cannot land in another frame.

const RETRY_MS = 1000;
const PATIENCE_MS = 8000;

/**
 * @typedef {object} Tap
 * @property {string} action
 * @property {string} label
 * @property {{tap: string, version: number, mark?: string, standing?: number[]}} body
 */

/** @typedef {{message: string, temporary: boolean}} Refusal */

export class Outbox {
  /** The last tap could not be delivered. */
  offline = false;
  /** @type {Refusal | null} Nothing is sent while this is set. */
  refusal = null;
  /** The version that the last delivered tap made. */
  delivered = 0;

  #match;
  #onChange;
  #sending = false;
  #retry = 0;
  /** @type {Tap[] | null} Holds the taps if storage does not work. */
  #memory = null;

  /**
   * @param {string} match
   * @param {() => void} onChange
   */
  constructor(match, onChange) {
    this.#match = match;
    this.#onChange = onChange;
    addEventListener("storage", onChange);
  }

  /**
   * Storage is read each time, since another tab of this match shares it.
   * @returns {Tap[]}
   */
  get taps() {
    try {
      return this.#memory ?? JSON.parse(localStorage.getItem(`pinfall.taps.${this.#match}`) ?? "[]");
    } catch {
      return [];
    }
  }

  /** @param {Tap[]} taps */
  #keep(taps) {
    try {
      if (taps.length > 0) localStorage.setItem(`pinfall.taps.${this.#match}`, JSON.stringify(taps));
      else localStorage.removeItem(`pinfall.taps.${this.#match}`);
      this.#memory = null;
    } catch {
      this.#memory = taps;
    }
  }

  /**
   * @param {string} action
   * @param {string} label
   * @param {{mark?: string, standing?: number[]}} details
   * @param {number} shown the version on the screen
   */
  add(action, label, details, shown) {
    const taps = this.taps;
    const last = taps.at(-1);
    const version = last ? last.body.version + 1 : Math.max(shown, this.delivered);
    const tap = crypto.getRandomValues(new Uint32Array(3)).join("-"); // randomUUID needs HTTPS
    this.#keep([...taps, { action, label, body: { tap, version, ...details } }]);
    this.#onChange();
    this.send();
  }

  discard() {
    this.#keep([]);
    this.resume();
  }

  resume() {
    this.refusal = null;
    this.#onChange();
    this.send();
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    for (let tap = this.taps[0]; tap && !this.refusal; tap = this.taps[0]) {
      this.offline = !(await this.#deliver(tap));
      this.#onChange();
      if (this.offline) {
        this.#retry = setTimeout(() => this.send(), RETRY_MS);
        break;
      }
    }
    this.#sending = false;
  }

  /**
   * @param {Tap} tap
   * @returns {Promise<boolean>} whether pinfall answered, and not a proxy or nothing at all
   */
  async #deliver(tap) {
    try {
      const response = await fetch(`/api/v1/matches/${this.#match}/${tap.action}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(tap.body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const answer = await response.json();
      if (!response.ok) {
        this.refusal = { message: answer.error.message, temporary: response.status >= 500 || response.status === 401 };
        return true;
      }
      this.delivered = tap.body.version + 1;
      this.#keep(this.taps.filter((other) => other.body.tap !== tap.body.tap));
      return true;
    } catch {
      return false;
    }
  }
}
