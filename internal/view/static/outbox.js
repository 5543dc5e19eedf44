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
  /** @type {Tap[]} */
  taps = [];
  /** @type {Tap[]} Taps that will never be sent, kept so that they can be entered again. */
  setAside = [];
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

  /**
   * @param {string} match
   * @param {() => void} onChange
   */
  constructor(match, onChange) {
    this.#match = match;
    this.#onChange = onChange;
    try {
      const kept = JSON.parse(localStorage.getItem(`pinfall.outbox.${match}`) ?? "{}");
      this.taps = kept.taps ?? [];
      this.setAside = kept.setAside ?? [];
    } catch {
      // Without storage, taps last only as long as the page.
    }
  }

  /**
   * Storage is a copy for the next page to start from. It is not read again, since another
   * tab's view of it lags, and two tabs that edited one list would lose each other's taps.
   * @param {Tap[]} taps
   */
  #keep(taps, setAside = this.setAside) {
    this.taps = taps;
    this.setAside = setAside;
    const key = `pinfall.outbox.${this.#match}`;
    try {
      if (taps.length + setAside.length > 0) localStorage.setItem(key, JSON.stringify({ taps, setAside }));
      else localStorage.removeItem(key);
    } catch {
      // As above.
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
    // The first tap may have arrived with its answer lost, so only the server can undo that one.
    if (action === "undo" && last && (this.stopped || (last.action !== "undo" && taps.length > 1))) {
      this.#keep(taps.slice(0, -1));
    } else {
      const version = last ? last.body.version + 1 : Math.max(shown, this.delivered);
      const tap = crypto.getRandomValues(new Uint32Array(3)).join("-"); // randomUUID needs HTTPS
      this.#keep([...taps, { action, label, body: { tap, version, ...details } }]);
    }
    this.#onChange();
    this.send();
  }

  /** @returns {boolean} whether the taps have met a refusal that trying again cannot mend */
  get stopped() {
    return this.refusal?.temporary === false;
  }

  /** Gives up on the waiting taps, so that scoring can go on. */
  giveUp() {
    this.#keep([], [...this.setAside, ...this.taps]);
    this.delivered = 0;
    this.resume();
  }

  forget() {
    this.#keep(this.taps, []);
    this.#onChange();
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
      const response = await fetch(`${document.documentElement.dataset.root}/api/v1/matches/${this.#match}/${tap.action}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(tap.body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const answer = await response.json();
      const [first, second, ...rest] = this.taps;
      if (response.status === 422 && first?.body.tap === tap.body.tap && second?.action === "undo") {
        // A slip that was undone at once: neither tap changes anything.
        for (const later of rest) later.body.version -= 2;
        this.#keep(rest);
        return true;
      }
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
