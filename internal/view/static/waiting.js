// Leads from any other page to the server's matches that this phone holds.
import { problem, taps } from "./notice.js";

const notes = document.createElement("div");
const ways = Object.assign(document.createElement("div"), { className: "buttons", id: "ways-back" });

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

/**
 * With no signal the server's home page leads to the pocket app's, which knows nothing of its matches.
 * @param {string} root of the server's site
 * @param {Queue[]} queues the newest first
 */
export function showWaysBack(root, queues) {
  const links = queues.filter(({ waiting }) => waiting === 0).map((queue) => linkTo(root, queue));
  ways.replaceChildren(...links.slice(0, 2).map((link) => Object.assign(link, { className: "button" })));
  if (ways.hasChildNodes()) document.querySelector("main")?.prepend(ways);
  else ways.remove();
}
