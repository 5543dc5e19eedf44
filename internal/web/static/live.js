// The scorer's page: the keypad fills the outbox, and the board follows the server.
import { board, follow, showWhoIsUp } from "./board.js";
import { element } from "./dom.js";
import * as keypad from "./keypad.js";
import { Outbox } from "./outbox.js";

/** A tap that takes longer than this is shown as waiting. */
const SLOW_MS = 1200;

const outbox = new Outbox(document.body.dataset.match ?? "", show);
/** @type {import("./board.js").Signal} */
let signal = "live";
let slow = false;
let slowTimer = 0;

/** @returns {number} */
function shownVersion() {
  return Number(board().dataset.version);
}

/** @returns {string} what is wrong, if anything */
function trouble() {
  const waiting = outbox.taps.length > 0;
  if (signal === "gone") return "This match was deleted.";
  if (waiting && outbox.refusal) return `Stopped: ${outbox.refusal.message}. Not sent:`;
  if (waiting && (outbox.offline || signal === "down")) return "No signal. Keep scoring; these will be sent:";
  if (signal === "down") return "No signal. Keep scoring; taps are kept until it is back.";
  return waiting && slow ? "Still sending:" : "";
}

function show() {
  const taps = outbox.taps;
  if (taps.length === 0) {
    clearTimeout(slowTimer);
    slowTimer = 0;
    slow = false;
    outbox.refusal = null;
  } else if (!slowTimer) {
    slowTimer = setTimeout(() => {
      slow = true;
      show();
    }, SLOW_MS);
  }

  // Until the board has caught up with the taps, nobody knows which keys are possible.
  const text = trouble();
  const current = taps.length === 0 && shownVersion() >= outbox.delivered;
  keypad.enable(text ? null : (board().dataset.keys ?? "").split(" "), current);

  element("notice", HTMLElement).hidden = !text;
  element("notice-text", HTMLElement).textContent = text;
  element("unsent", HTMLElement).replaceChildren(
    ...taps.map(({ label }) => Object.assign(document.createElement("li"), { textContent: label })),
  );
  element("retry", HTMLElement).hidden = !outbox.refusal?.temporary;
  element("discard", HTMLElement).hidden = !outbox.refusal;
  if (text) showWhoIsUp();
}

keypad.form.addEventListener("submit", (event) => {
  event.preventDefault();
  const key = event.submitter;
  if (!(key instanceof HTMLButtonElement)) return;
  const standing = new FormData(keypad.form).getAll("standing").map(Number);
  const mark = keypad.markOf(key.value);
  keypad.clear();
  if (key.name === "mark") {
    outbox.add("balls", mark, { mark }, shownVersion());
  } else if (key.value === "pins") {
    standing.sort((a, b) => a - b);
    outbox.add("balls", standing.length ? `left ${standing.join("-")}` : "all down", { standing }, shownVersion());
  } else {
    outbox.add(key.value, key.textContent ?? key.value, {}, shownVersion());
  }
});
keypad.form.addEventListener("change", show);
element("retry", HTMLElement).addEventListener("click", () => outbox.resume());
element("discard", HTMLElement).addEventListener("click", () => outbox.discard());

follow((now) => {
  signal = now;
  show();
  if (signal === "live") outbox.send();
});
show();
outbox.send();
