// Keeps what is typed into Add scores until it is saved, in case the signal fails during Save or the tab is lost.
import { root } from "./rows.js";

const KEY = `pinfall.scores ${root}/`;

export function forgetDraft() {
  withStorage((storage) => storage.removeItem(KEY));
}

export function keepDraft() {
  const asked = new URLSearchParams(location.search);
  if (asked.has("saved") && document.referrer.includes(`${root}/games/new`)) forgetDraft();
  const form = document.getElementById("scores");
  if (!(form instanceof HTMLFormElement)) return;

  form.addEventListener("input", () => {
    const fields = [...new FormData(form)].filter(([name]) => name !== "once" && name !== "sure");
    const draft = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    withStorage((storage) => storage.setItem(KEY, String(draft)));
  });

  const draft = withStorage((storage) => storage.getItem(KEY));
  const blank = ![...form.querySelectorAll("input")].some((box) => box.closest(".score-boxes") && box.value);
  if (!draft || !blank || !/score\d+=[^&]/.test(draft)) return;
  const note = Object.assign(document.createElement("p"), { className: "note", id: "draft" });
  const link = Object.assign(document.createElement("a"), { href: `?${draft}`, textContent: "Bring them back" });
  note.append("Some scores were typed here and not saved. ", link);
  form.before(note);
}

/**
 * @template T
 * @param {(storage: Storage) => T} work
 * @returns {T | undefined} nothing where storage is refused
 */
function withStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
