// The keypad's switches and its keyboard. It knows nothing of bowling: the board says which keys are possible.
import { element } from "./dom.js";

export const form = element("keypad", HTMLFormElement);
// Five-pin's keypad has neither switch.
const split = form.querySelector(/** @type {"input"} */ ("#split"));
const useDeck = form.querySelector(/** @type {"input"} */ ("#use-deck"));
const controls = [...form.querySelectorAll(/** @type {"button" | "input"} */ ("[data-key]"))];

/** @type {Record<string, string>} */
const shortcuts = { 0: "-", G: "-", "*": "X", S: "split", U: "undo", BACKSPACE: "undo" };

/**
 * What each Enter key sends with it, and the word for those pins.
 * @type {Record<string, {field: string, word: string} | undefined>}
 */
const entered = { pins: { field: "standing", word: "left" }, fell: { field: "fell", word: "pins" } };

/**
 * Returns the mark that a key stands for, which for a count depends on the split switch.
 * @param {string} key
 * @returns {string}
 */
function markOf(key) {
  return split?.checked && /^\d$/.test(key) ? `(${key})` : key;
}

/**
 * Dims the keys that are not possible, and disables them too if that is certain.
 * @param {string[] | null} possible null if any key may be
 * @param {boolean} certain
 */
export function enable(possible, certain) {
  if (split && certain && possible && !possible.includes("split")) split.checked = false;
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

/** Clears the switches and the pins for the next ball. */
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
    if (!(button instanceof HTMLButtonElement)) return;
    const [picked, deck] = [new FormData(form), entered[button.value]];
    const key = new URLSearchParams({ [button.name]: markOf(button.value) });
    let label = key.get("mark") ?? button.textContent ?? "";
    if (deck) {
      const pins = picked.getAll(deck.field).map(String);
      if (pins.length === 0) return;
      for (const pin of pins) key.append(deck.field, pin);
      label = `${deck.word} ${pins.join("-")}`;
    }
    if (picked.has("foul") && button.value !== "undo") {
      key.set("foul", "on");
      label += " (foul)";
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

/**
 * @param {HTMLElement} control
 * @param {string} typed in upper case
 */
function isTypedAs({ dataset }, typed) {
  return dataset.key === (shortcuts[typed] ?? typed) || dataset.typed?.includes(typed);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof Element && event.target.matches("select, input:not([type=checkbox])")) return; // a name is no ball
  const typed = event.key.toUpperCase();
  const control = typed === "P" ? useDeck : controls.find((c) => isTypedAs(c, typed));
  if (control) {
    event.preventDefault();
    control.click();
    if (control.name === "fell") control.focus(); // so that Enter does not press the last key that was clicked
  } else if (typed === "ENTER" && event.target instanceof HTMLInputElement) {
    // Left to the browser, this would press the form's first key, a 7.
    event.preventDefault();
    if (event.target.closest(".deck, .five")) controls.find((c) => c.dataset.key === "pins")?.click();
  }
});

try {
  if (useDeck) useDeck.checked = localStorage.getItem("pinfall.deck") === "true";
  useDeck?.addEventListener("change", () => localStorage.setItem("pinfall.deck", String(useDeck.checked)));
} catch {
  // Without storage, the choice lasts only as long as the page.
}
