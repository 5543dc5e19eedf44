// Keeps the board as the server last drew it.
import { element } from "./dom.js";

/** The server beats every 15 s, so this long a silence is a dead connection. */
const SILENCE_MS = 35_000;
const RETRY_MS = 1000;

/** @typedef {"live" | "down" | "gone"} Signal */

/** @returns {HTMLElement} */
export function board() {
  return element("board", HTMLElement);
}

/** @returns {string[]} */
export function possibleKeys() {
  return (board().dataset.keys ?? "").split(" ");
}

/**
 * Follows the match.
 * @param {(signal: Signal) => void} onChange called with each new board, and when the stream is lost
 */
export function follow(onChange) {
  const address = document.body.dataset.events ?? "";
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function gone() {
    stop();
    onChange("gone");
  }

  // An EventSource gives up for good on an error status, such as a proxy's 502, and does not say which it was.
  async function lost() {
    stop();
    onChange("down");
    timer = setTimeout(connect, RETRY_MS);
    const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
    if (answer?.status === 404) gone();
    if (answer?.status === 401) location.reload();
  }

  function connect() {
    stop();
    // A browser has six connections for a host, and tabs out of sight would use them up.
    if (document.hidden) return;
    source = new EventSource(address);
    source.addEventListener("message", (event) => {
      heard();
      draw(event.data);
      onChange("live");
    });
    source.addEventListener("beat", heard);
    source.addEventListener("gone", gone);
    source.addEventListener("error", lost);
    heard();
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  showWhoIsUp();
  connect();
}

let drawn = "";

/** @param {string} html */
function draw(html) {
  if (html === drawn) return;
  drawn = html;
  const scrolled = board().querySelector(".cards")?.scrollTop ?? 0;
  const focused = board().querySelector(":focus");
  board().outerHTML = html;
  board().querySelector(".cards")?.scrollTo(0, scrolled);
  // Someone on a keyboard keeps their place: the button if they were on it, or else the cards.
  const successor = focused && board().querySelector(focused.matches("button") ? "button" : ".cards");
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  element("spoken", HTMLElement).textContent = element("standing", HTMLElement).textContent;
  showWhoIsUp();
}

export function showWhoIsUp() {
  board().querySelector(".card.up")?.scrollIntoView({ block: "nearest" });
}
