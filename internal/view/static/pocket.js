// What every page of the pocket app does: it keeps the games safe, the worker sending, and the app up to date.
import "./awake.js";
import { linkTo, showWaiting, showWaysBack } from "./waiting.js";

const RETRY_MS = 20_000;
const root = document.documentElement.dataset.root;

/** A worker has no timers that outlive it, so pages tell it when to try the server. */
async function send() {
  if (document.hidden) return;
  navigator.serviceWorker.controller?.postMessage("send");
  // The server that offers this copy has a worker too, which may hold taps of its own matches.
  if (!root?.endsWith("/pocket")) return;
  (await navigator.serviceWorker.getRegistration(`${root}/../`))?.active?.postMessage("pinfall: send");
}

async function showWhatWaits() {
  const note = document.getElementById("pocket-note");
  if (!note) return;
  const answer = await fetch(`${root}/phone/note`);
  note.textContent = answer.ok ? await answer.text() : "Storage is not working";

  const shown = document.getElementById("waiting");
  if (!shown) return;
  const page = new DOMParser().parseFromString(await (await fetch(`${root}/phone`)).text(), "text/html");
  const fresh = page.getElementById("waiting");
  if (fresh && !fresh.isEqualNode(shown)) shown.replaceWith(fresh);
}

/**
 * Finding what to suggest takes the whole history, so a page does not wait for it.
 * @param {FocusEvent} event
 */
async function suggest({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.matches('[list^="used-"]') || target.list) return;
  removeEventListener("focusin", suggest);
  const answer = await fetch(`${root}/phone/suggestions`);
  if (answer.ok) document.body.insertAdjacentHTML("beforeend", await answer.text());
}

/** Firefox puts the question to the user, so it is asked once a visit. */
function askToPersist() {
  if (sessionStorage.getItem("pinfall.asked")) return;
  sessionStorage.setItem("pinfall.asked", "true");
  navigator.storage?.persist?.();
}

async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => {}); // there is no signal, or a match is being bowled
}

new BroadcastChannel(`${location.origin}${root}/phone`).addEventListener("message", showWhatWaits);
navigator.serviceWorker.onmessage = ({ data }) => {
  if (!data.rows) return; // it is from this app's own worker
  showWaiting(data.rows, (queue) => linkTo(data.root, queue));
  if (location.pathname === `${root}/`) showWaysBack(data.root, data.rows);
};
addEventListener("focusin", suggest);
addEventListener("online", send);
document.addEventListener("visibilitychange", send);
setInterval(send, RETRY_MS);
send();
showWhatWaits();
if (location.pathname === `${root}/`) update();
askToPersist();
