// The keypad's switches and its keyboard. It knows nothing of bowling: the board says which keys are possible.
import { element } from "./dom.js";

export const form = element("keypad", HTMLFormElement);
const split = element("split", HTMLInputElement);
const useDeck = element("use-deck", HTMLInputElement);
const controls = [...form.querySelectorAll(/** @type {"button" | "input"} */ ("[data-key]"))];

/** @type {Record<string, string>} */
const shortcuts = { 0: "-", G: "-", "*": "X", S: "split", U: "undo", BACKSPACE: "undo" };

/**
 * Returns the mark that a key stands for, which for a count depends on the split switch.
 * @param {string} key
 * @returns {string}
 */
function markOf(key) {
  return split.checked && /^\d$/.test(key) ? `(${key})` : key;
}

/**
 * Dims the keys that are not possible, and disables them too if that is certain.
 * @param {string[] | null} possible null if any key may be
 * @param {boolean} certain
 */
export function enable(possible, certain) {
  if (certain && possible && !possible.includes("split")) split.checked = false;
  for (const control of controls) {
    const off = possible !== null && !possible.includes(markOf(control.dataset.key ?? ""));
    control.disabled = off && certain;
    control.classList.toggle("dim", off);
  }
}

/**
 * Holds down the keys that have been pressed and not yet taken.
 * @param {URLSearchParams[]} pressed
 */
export function light(pressed) {
  for (const control of controls) {
    const held = pressed.some((key) => key.has(control.name, control.value));
    control.classList.toggle("held", held);
  }
}

/** Clears the split switch and the pins for the next ball. */
export function clear() {
  for (const control of controls) {
    if (control instanceof HTMLInputElement) control.checked = false;
  }
}

/**
 * Takes over the form's keys.
 * @param {(key: URLSearchParams, label: string, time: number) => void} pressed is given the key's own fields
 */
export function onPress(pressed) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    const standing = new FormData(form).getAll("standing").map(String);
    if (!(button instanceof HTMLButtonElement) || (button.value === "pins" && standing.length === 0)) return;
    const key = new URLSearchParams({ [button.name]: markOf(button.value) });
    let label = key.get("mark") ?? button.textContent ?? "";
    if (button.value === "pins") {
      for (const pin of standing) key.append("standing", pin);
      label = `left ${standing.join("-")}`;
    }
    clear();
    pressed(key, label, event.timeStamp);
  });
}

/**
 * Returns a key as the plain form would send it now, with the hidden fields that say what it is meant for.
 * @param {URLSearchParams} key
 * @returns {URLSearchParams}
 */
export function aim(key) {
  const fields = new URLSearchParams(key);
  for (const input of form.elements) {
    if (input instanceof HTMLInputElement && input.type === "hidden") fields.set(input.name, input.value);
  }
  return fields;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof Element && event.target.matches("select, input:not([type=checkbox])")) return; // a name is no ball
  const typed = event.key.toUpperCase();
  const control = typed === "P" ? useDeck : controls.find((c) => c.dataset.key === (shortcuts[typed] ?? typed));
  if (control) {
    event.preventDefault();
    control.click();
  } else if (typed === "ENTER" && event.target instanceof HTMLInputElement) {
    // Left to the browser, this would press the form's first key, a 7.
    event.preventDefault();
    if (event.target.name === "standing") controls.find((c) => c.dataset.key === "pins")?.click();
  }
});

try {
  useDeck.checked = localStorage.getItem("pinfall.deck") === "true";
  useDeck.addEventListener("change", () => localStorage.setItem("pinfall.deck", String(useDeck.checked)));
} catch {
  // Without storage, the choice lasts only as long as the page.
}
