// A correction's keys are sent one after another, so that quick taps count once each and in order.
import { board, possibleKeys } from "./board.js";
import { element } from "./dom.js";
import * as keypad from "./keypad.js";
import { problem } from "./notice.js";

export class Correction {
  #ask;
  #leave;
  /** @type {URLSearchParams[]} */
  #waiting = [];
  #once = "";

  /**
   * @param {typeof import("./server.js").ask} ask whoever draws the correction's pages
   * @param {(answer: import("./server.js").Answer) => void} leave is given the first answer that is another page
   */
  constructor(ask, leave) {
    this.#ask = ask;
    this.#leave = leave;
    this.#once = onceIn(document);
  }

  /** @param {URLSearchParams} key */
  async press(key) {
    const first = this.#waiting.push(key) === 1;
    this.showKeys();
    if (!first) return;
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      next.set("once", this.#once);
      if (await this.visit(board().dataset.path ?? "", next)) this.#waiting.shift();
      else this.#waiting = [];
    }
    this.showKeys();
  }

  /**
   * Gets a page, or posts a key as the plain form would, and shows what comes back.
   * @param {string} url
   * @param {URLSearchParams} [body]
   * @returns {Promise<boolean>} whether later keys should follow
   */
  async visit(url, body) {
    const answer = await this.#ask(url, body);
    if (!answer) {
      element("notices", HTMLElement).replaceChildren(problem("No signal, so that key did not count."));
      return false;
    }
    const page = new DOMParser().parseFromString(answer.text, "text/html");
    if (!page.querySelector("#board[data-path]")) {
      this.#leave(answer); // it is saved, or there is no such frame any more
      return false;
    }
    this.#once = onceIn(page);
    for (const part of [".bar", "#board", "#notices"]) {
      document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
    }
    this.showKeys();
    return answer.status === 200;
  }

  showKeys() {
    keypad.enable(possibleKeys(), this.#waiting.length === 0);
  }
}

/** @param {Document} page */
function onceIn(page) {
  return page.querySelector("#keypad [name=once]")?.getAttribute("value") ?? "";
}
