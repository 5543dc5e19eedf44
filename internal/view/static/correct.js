// A correction's keys are sent one after another, so that quick taps count once each and in order.
import { board, possibleKeys } from "./board.js";
import { element } from "./dom.js";
import * as keypad from "./keypad.js";

/** @type {URLSearchParams[]} */
const waiting = [];

function showKeys() {
  keypad.enable(possibleKeys(), waiting.length === 0);
}

/**
 * Posts a key as the plain form would, and shows the page that comes back.
 * @param {URLSearchParams} body
 * @returns {Promise<boolean>} whether later keys should follow
 */
async function post(body) {
  const response = await fetch(board().dataset.path ?? "", { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.querySelector("#board[data-path]")) {
    location.replace(response.url); // saved, or there is no such frame any more
    return false;
  }
  for (const id of ["board", "notices"]) element(id, HTMLElement).replaceWith(page.getElementById(id) ?? "");
  return response.ok;
}

async function send() {
  try {
    while (waiting.length > 0 && (await post(waiting[0]))) waiting.shift();
  } catch {
    const problem = { className: "problem", role: "alert", textContent: "No signal, so that key did not count." };
    element("notices", HTMLElement).replaceChildren(Object.assign(document.createElement("p"), problem));
  }
  waiting.length = 0;
  showKeys();
}

keypad.onPress((key, { mark, standing }) => {
  const body = new URLSearchParams({ [key.name]: mark ?? key.value });
  for (const pin of standing ?? []) body.append("standing", String(pin));
  if (waiting.push(body) === 1) send();
  showKeys();
});
keypad.form.addEventListener("change", showKeys);
