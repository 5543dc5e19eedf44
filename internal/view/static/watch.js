// Keeps a spectator's screen, or an overlay, as the match is now.
import { element } from "./dom.js";
import { follow } from "./stream.js";

/** How long a page that has just been opened or woken may pass for live without a word from the server. */
const PATIENCE_MS = 3000;

let drawn = "";
let doubt = 0;

/** @returns {number[]} how far each card is below the top of the window */
function cardTops() {
  return [...document.querySelectorAll(".card")].map((card) => card.getBoundingClientRect().top);
}

/** @param {string} html */
function draw(html) {
  if (html === drawn) return;
  drawn = html;
  const before = cardTops();
  const reading = scrollY > 0 ? before.findIndex((top) => top >= 0) : -1;
  element("screen", HTMLElement).outerHTML = html;
  // Whatever grew or shrank above it, the card that was being read stays where it was.
  const moved = (cardTops()[reading] ?? 0) - (before[reading] ?? 0);
  if (moved !== 0 && reading < cardTops().length) scrollBy(0, moved);
  document.title = `${element("screen", HTMLElement).dataset.title} · pinfall`;
  element("spoken", HTMLElement).textContent = document.getElementById("standing")?.textContent ?? "";
}

/** @param {import("./stream.js").Signal} signal */
function show(signal) {
  clearTimeout(doubt);
  document.body.dataset.signal = signal;
}

function awaitWord() {
  if (document.hidden || document.body.dataset.signal === "gone") return;
  clearTimeout(doubt);
  doubt = setTimeout(show, PATIENCE_MS, "down");
}

awaitWord();
document.addEventListener("visibilitychange", awaitWord);
follow(document.body.dataset.events ?? "", draw, show);
