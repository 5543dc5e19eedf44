// A week's scores: totals that follow the typing, and a draft that outlives the page.

import { element } from "./dom.js";
import { driveByKeyboard } from "./league-keys.js";

const form = element("grid", HTMLFormElement);
const state = element("state", HTMLElement);
const discard = element("discard", HTMLButtonElement);

/** @typedef {{values: Record<string, string>, sentFrom?: string}} Draft */

/** One pair of lanes. */
class Pair {
  /** @param {HTMLFieldSetElement} box */
  constructor(box) {
    this.box = box;
    this.address = box.dataset.totals ?? "";
    this.fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...box.querySelectorAll("input, select")]);
    this.stored = form.hasAttribute("data-refused") ? "" : JSON.stringify(this.values());
    this.asking = false;
    box.addEventListener("input", () => this.changed());
  }

  values() {
    return Object.fromEntries(this.fields.map((field) => [field.name, field.value]));
  }

  get unsaved() {
    return JSON.stringify(this.values()) !== this.stored;
  }

  /** @param {string} [sentFrom] the page's address, when its form is being sent */
  keep(sentFrom) {
    if (this.unsaved) localStorage.setItem(this.address, JSON.stringify({ values: this.values(), sentFrom }));
    else localStorage.removeItem(this.address);
  }

  /** A draft holds the sheet that it was typed on, so it cannot overwrite a newer one unseen. */
  restore() {
    /** @type {Draft | null} */
    const draft = JSON.parse(localStorage.getItem(this.address) ?? "null");
    const sameTeams = this.fields.every(({ name, value }) => !name.endsWith("team") || draft?.values[name] === value);
    const changedSince = this.fields.some(({ name, value }) => name.endsWith("shown") && draft?.values[name] !== value);
    const confirmed = document.getElementById("saved") && location.href !== draft?.sentFrom;
    const saved = draft?.sentFrom && (changedSince || confirmed);
    if (draft && sameTeams && this.stored && !saved) {
      for (const field of this.fields) {
        const typed = draft.values[field.name] ?? field.value;
        if (typed !== field.value) field.closest("details")?.setAttribute("open", "");
        field.value = typed;
      }
    }
    if (this.unsaved) this.changed();
    else this.keep();
  }

  changed() {
    this.follow();
    showState();
    this.keep();
  }

  /** Asks the server, which alone knows the rules. One request is out at a time. */
  async follow() {
    if (this.asking) return;
    this.asking = true;
    const body = new URLSearchParams(this.values());
    try {
      const answer = await fetch(this.address, { method: "POST", body });
      this.show(await answer.json());
    } catch {
      this.show({ problem: "The totals cannot be fetched just now. What you type is kept on this device." });
    }
    this.asking = false;
    if (String(body) !== String(new URLSearchParams(this.values()))) this.follow();
  }

  /** @param {{figures?: Record<string, string>, problem?: string, field?: string}} totals */
  show({ figures, problem, field }) {
    for (const figure of this.box.querySelectorAll("span")) {
      if (figure.dataset.figure) figure.textContent = figures?.[figure.dataset.figure] ?? "";
    }
    for (const input of this.fields) input.ariaInvalid = input.name === field ? "true" : null;
    for (const slip of this.box.querySelectorAll("p[data-slip]")) {
      slip.textContent = problem ?? "";
      slip.toggleAttribute("hidden", !problem || this.box.querySelector("[id$=-problem]")?.textContent === problem);
    }
  }
}

const pairs = [...form.querySelectorAll("fieldset")].map((box) => new Pair(box));

function showState() {
  const unsaved = pairs.some((pair) => pair.unsaved);
  state.textContent = unsaved ? "Not saved" : "";
  discard.hidden = !unsaved;
}

discard.addEventListener("click", () => {
  if (!confirm("Discard what you have typed, and show what is saved?")) return;
  for (const pair of pairs) localStorage.removeItem(pair.address);
  location.assign(form.action);
});

form.addEventListener("submit", () => {
  for (const pair of pairs) pair.keep(location.href);
});

const start = driveByKeyboard(form);
for (const pair of pairs) pair.restore();
start();
