// What the server's ordinary pages do for matches that are scored with no signal.
import { forgetDraft, keepDraft } from "./draft.js";
import { canLeave, guardForms, guardLinks } from "./guard.js";
import { install } from "./install.js";
import { problem } from "./notice.js";
import * as rows from "./rows.js";
import { ask, signalOf } from "./server.js";
import { linkTo, showWaiting } from "./waiting.js";

const RETRY_MS = 5000;

const { root } = rows;
const refusal = document.createElement("div");

/** @param {import("./waiting.js").Queue} queue */
function wayOut(queue) {
  // At the match's own address, an ordinary page with no way to sign in says that the match is gone.
  if (location.pathname !== `${root}/matches/${queue.id}` || document.getElementById("key")) return linkTo(root, queue);
  const button = Object.assign(document.createElement("button"), { textContent: "Discard" });
  button.addEventListener("click", () => rows.discard(queue.id).then(showOtherMatches));
  return button;
}

async function showOtherMatches() {
  const others = (await rows.list()).filter(({ id }) => !location.pathname.startsWith(`${root}/matches/${id}/`));
  showWaiting(others, wayOut);
}

/** The page that says "No signal" gives way to the one that was wanted, unless that was a form's answer. */
async function awaitSignal() {
  const wanted = location.pathname + location.search;
  const answer = await ask(wanted);
  if (answer) location.replace(answer.status === 200 ? wanted : `${root}/`);
  else setTimeout(awaitSignal, RETRY_MS);
}

if (document.getElementById("kept")) {
  setTimeout(awaitSignal, RETRY_MS);
} else {
  rows.changes.addEventListener("message", showOtherMatches);
  showOtherMatches();
}

/** A match that has been deleted must not be offered when there is no signal. */
async function forgetDeleted() {
  for (const { id, waiting } of await rows.list()) {
    if (waiting === 0 && signalOf(await ask(`${root}/api/v1/matches/${id}`)).state === "gone") await rows.discard(id);
  }
}

const atHome = location.pathname === `${root}/` && !document.getElementById("key");
if (atHome) {
  install();
  rows.forgetOld();
}
if (atHome || location.pathname === `${root}/matches`) forgetDeleted();

/** @param {HTMLFormElement} [form] */
function sayNoSignal(form) {
  refusal.replaceChildren(problem("No signal, so nothing was done. Keep this page open, and try again."));
  if (form) form.after(refusal);
  else document.querySelector("main")?.prepend(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

// A worker can stand in for the server on a match's pages only.
if (location.pathname.startsWith(`${root}/matches/`)) {
  guardForms(sayNoSignal, canLeave);
  if (!navigator.serviceWorker?.controller) guardLinks(sayNoSignal);
} else {
  guardForms(sayNoSignal);
}
keepDraft();

// The cookie goes first, or a match that is open in another tab would be stored again.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.action.endsWith("/signout")) return;
  event.preventDefault();
  await ask(form.action, new URLSearchParams());
  await rows.forgetMatches();
  forgetDraft();
  form.submit();
});
