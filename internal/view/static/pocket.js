// What every page of the pocket app does: it keeps the games safe, the worker sending, and the app up to date.
import "./awake.js";

const RETRY_MS = 20_000;
const root = document.documentElement.dataset.root;

/** A worker has no timers that outlive it, so pages tell it when to try the server. */
function send() {
  if (!document.hidden) navigator.serviceWorker.controller?.postMessage("send");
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
addEventListener("online", send);
document.addEventListener("visibilitychange", send);
setInterval(send, RETRY_MS);
send();
showWhatWaits();
if (location.pathname === `${root}/`) update();
askToPersist();
