// Leads from any other page to the matches whose taps are still on this phone.
import { problem, taps } from "./notice.js";

const notes = document.createElement("div");

/** @typedef {Pick<import("./rows.js").Row, "id" | "title" | "waiting">} Queue */

/**
 * @param {string} root of the server's site
 * @param {Queue} queue
 */
export function linkTo(root, { id, title }) {
  const textContent = `Open ${title || "the match"}`;
  return Object.assign(document.createElement("a"), { href: `${root}/matches/${id}`, textContent });
}

/**
 * @param {Queue[]} queues
 * @param {(queue: Queue) => Element} wayOut
 */
export function showWaiting(queues, wayOut) {
  notes.replaceChildren();
  for (const queue of queues) {
    const { waiting } = queue;
    if (waiting === 0) continue;
    const note = problem(`${taps(waiting)} on this phone ${waiting === 1 ? "has" : "have"} not reached the server. `);
    note.append(wayOut(queue));
    notes.append(note);
  }
  if (notes.hasChildNodes()) document.querySelector("main")?.prepend(notes);
  else notes.remove();
}
