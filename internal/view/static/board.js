// Keeps the board as it was last drawn.
import { element, parse, patch } from "./dom.js";

/** @returns {HTMLElement} */
export function board() {
  return element("board", HTMLElement);
}

/** @returns {string[]} */
export function possibleKeys() {
  return (board().dataset.keys ?? "").split(" ");
}

let drawn = "";

/** @param {string} html */
export function draw(html) {
  if (html === drawn) return;
  drawn = html;
  const focused = board().querySelector(":focus");
  patch(board(), parse(html).children[0]);
  // Someone on a keyboard keeps their place: the button if they were on it, or else the cards.
  const successor = focused && board().querySelector(focused.matches("button") ? "button" : ".cards");
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  element("spoken", HTMLElement).textContent =
    `${document.getElementById("undid")?.textContent ?? ""} ${element("standing", HTMLElement).textContent}`;
  requestAnimationFrame(showWhoIsUp); // now, it would lay the page out before the keypad has changed too
}

export function showWhoIsUp() {
  board().querySelector(".card.up")?.scrollIntoView({ block: "nearest" });
}

/**
 * Pencils a mark into the next box until the board has it. It is a style, and no part of the card's text.
 * @param {string | null | undefined} mark
 */
export function showPending(mark) {
  const next = mark ? board().querySelector('[aria-current="step"] i:empty') : null;
  const shown = board().querySelector("[data-pending]");
  if (shown !== next) shown?.removeAttribute("data-pending");
  if (mark) next?.setAttribute("data-pending", mark);
}
