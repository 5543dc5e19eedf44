// The scorer's page: the keypad fills the outbox, and the board follows the server.
import { board, draw, possibleKeys, showWhoIsUp } from "./board.js";
import { element } from "./dom.js";
import * as keypad from "./keypad.js";
import { Outbox } from "./outbox.js";
import { follow } from "./stream.js";

/** A tap that takes longer than this is shown as waiting. */
const SLOW_MS = 1200;

const outbox = new Outbox(document.body.dataset.match ?? "", show);
/** @type {import("./stream.js").Signal} */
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
  if (outbox.stopped) keypad.enable(["undo"], true);
  else keypad.enable(text ? null : possibleKeys(), current);

  const setAside = text ? [] : outbox.setAside;
  element("notice", HTMLElement).hidden = !text && setAside.length === 0;
  element("notice-text", HTMLElement).textContent = text || "These were not sent. Enter any that the card lacks:";
  element("unsent", HTMLElement).replaceChildren(
    ...(text ? taps : setAside).map(({ label }) => Object.assign(document.createElement("li"), { textContent: label })),
  );
  element("retry", HTMLElement).hidden = !outbox.refusal?.temporary;
  element("give-up", HTMLElement).hidden = !outbox.stopped;
  element("forget", HTMLElement).hidden = setAside.length === 0;
  if (text) showWhoIsUp();
}

keypad.onPress((key, { mark, standing }) => {
  if (mark) {
    outbox.add("balls", mark, { mark }, shownVersion());
  } else if (standing) {
    outbox.add("balls", standing.length ? `left ${standing.join("-")}` : "all down", { standing }, shownVersion());
  } else if (key.value === "undo" || !outbox.stopped) {
    outbox.add(key.value, key.textContent ?? key.value, {}, shownVersion());
  }
});
keypad.form.addEventListener("change", show);
element("retry", HTMLElement).addEventListener("click", () => outbox.resume());
element("give-up", HTMLElement).addEventListener("click", () => outbox.giveUp());
element("forget", HTMLElement).addEventListener("click", () => outbox.forget());

// With no signal a link would lead to the browser's error page, with no way back to the keypad.
document.addEventListener("click", (event) => {
  const noSignal = signal === "down" || (outbox.offline && outbox.taps.length > 0);
  if (noSignal && event.target instanceof Element && event.target.closest("a")) {
    event.preventDefault();
    element("notice-text", HTMLElement).textContent = "That needs the signal. Scoring and Undo work without it.";
  }
});

let lastShown = shownVersion();
showWhoIsUp();
follow(document.body.dataset.events ?? "", draw, (now) => {
  if (now === "signed out") location.reload();
  if (now === "live" && outbox.taps.length === 0) {
    // The server may have come back from a backup, with an earlier version.
    if (signal === "down") outbox.delivered = 0;
    // Pins that were picked before another phone's ball were meant for another rack.
    if (shownVersion() > Math.max(lastShown, outbox.delivered)) keypad.clear();
  }
  lastShown = shownVersion();
  signal = now;
  show();
  if (signal === "live") outbox.send();
});
show();
outbox.send();
