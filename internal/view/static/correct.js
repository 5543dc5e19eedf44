// The correction's own page.
import { Correction } from "./correcting.js";
import { element } from "./dom.js";
import { canLeave, guardForms, guardLinks } from "./guard.js";
import * as keypad from "./keypad.js";
import { problem } from "./notice.js";
import { ask } from "./server.js";

/** @param {string} text */
function say(text) {
  element("notices", HTMLElement).replaceChildren(problem(text));
}

const correction = new Correction(ask, ({ text, url, status }) => {
  if (status === 200 || status === 401) location.replace(url);
  else say(new DOMParser().parseFromString(text, "text/html").querySelector(".problem")?.textContent ?? "");
});

keypad.onPress((key) => correction.press(key));
keypad.form.addEventListener("change", () => correction.showKeys());
if (!navigator.serviceWorker?.controller) {
  const refuse = () => say("No signal. Keep this page open, and try again.");
  guardLinks(refuse);
  guardForms(refuse, canLeave);
}
