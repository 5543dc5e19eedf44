// Tells the scorer what has not reached the server, and why.
import { element, write } from "./dom.js";

/**
 * @typedef {object} Situation
 * @property {import("./server.js").Signal} signal
 * @property {import("./lane.js").Screen} screen
 * @property {boolean} onPhone the module is scoring, and not the server
 * @property {string[]} stuck keys that neither has taken yet
 * @property {boolean} slow taps have waited for long enough to be worth a word
 * @property {string} aside a passing remark
 */

/** @param {number} count */
export function taps(count) {
  return count === 1 ? "1 tap" : `${count} taps`;
}

/**
 * With no worker, as on plain HTTP, a page that is left with no signal cannot be opened again.
 * @param {import("./server.js").Signal} signal
 */
export function isStranded({ state }) {
  return state === "down" && !navigator.serviceWorker?.controller;
}

/**
 * @param {Situation} situation
 * @returns {string[]} what the scorer must not miss
 */
function troubles({ signal, screen: { waiting = 0, unsaved }, onPhone, stuck }) {
  const kept = waiting > 0 ? `${taps(waiting)} will wait on this phone.` : "Taps will wait on this phone.";
  const said = [];
  switch (signal.state) {
    case "gone":
      return ["This match was deleted.", waiting > 0 ? `${taps(waiting)} never reached it.` : ""];
    case "signed out":
      said.push("This phone is signed out.", onPhone ? kept : "");
      break;
    case "fault":
      said.push(`The server is not taking taps (${signal.message}).`, kept);
      break;
    case "down":
      if (!onPhone) said.push("No signal, and this phone is not yet ready to score without one.");
      else if (isStranded(signal)) said.push("Do not reload or leave this page: it needs a signal to open again.");
  }
  if (stuck.length > 0) said.push(`Keep this page open. Not on the card yet: ${stuck.join(" ")}`);
  if (unsaved) said.push(unsaved, "Keep this page open until every tap is sent.");
  return said;
}

/**
 * @param {Situation} situation
 * @returns {string}
 */
function quietLine({ signal, screen: { waiting = 0 }, onPhone, slow, aside }) {
  const down = signal.state === "down" && onPhone;
  const counted = waiting > 0 && signal.state !== "gone" && (slow || signal.state !== "live");
  return [aside, down && "No signal", counted ? `${taps(waiting)} waiting` : down && "keep scoring"]
    .filter(Boolean)
    .join(" · ");
}

let conflict = "";

/** @param {Situation} situation */
export function tell(situation) {
  const { signal, screen } = situation;
  const text = troubles(situation).filter(Boolean).join(" ");
  write("notice-text", text);
  write("waiting", quietLine(situation));
  element("notice", HTMLElement).hidden = !text;
  element("sign-in", HTMLElement).hidden = signal.state !== "signed out";
  element("discard", HTMLElement).hidden = signal.state !== "gone" || !screen.waiting;
  const html = signal.state === "gone" ? "" : (screen.conflict ?? "");
  if (conflict !== html) {
    conflict = html;
    element("conflict", HTMLElement).innerHTML = conflict;
  }
}

/**
 * Returns a message in the form that the server's pages give one.
 * @param {string} text
 */
export function problem(text) {
  return Object.assign(document.createElement("p"), { className: "problem", role: "alert", textContent: text });
}

/**
 * Says why the last thing that the scorer tried did nothing, or with no text stops saying so.
 * @param {string} text
 */
export function refuse(text = "") {
  element("refused", HTMLElement).replaceChildren(text && problem(text));
  if (text) navigator.vibrate?.(200);
}
