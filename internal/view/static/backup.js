// The pocket app's backup. The form notes the time, so it is sent only once the file is known to be safe.
import { element } from "./dom.js";

const form = element("backup", HTMLFormElement);
const shareButton = element("share", HTMLButtonElement);
const arrived = element("arrived", HTMLElement);

/** @returns {Promise<File>} CSV, which loses nothing, and which a share sheet takes where it refuses JSON */
async function backup() {
  const answer = await fetch(`${document.documentElement.dataset.root}/export?format=csv`);
  if (!answer.ok) throw new Error(answer.statusText);
  const name = answer.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  return new File([await answer.blob()], name ?? "pinfall.csv", { type: "text/csv" });
}

/**
 * A browser does not tell whether a download was refused, so the bowler is asked.
 * @param {File} file
 */
function download(file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  element("backup-name", HTMLElement).textContent = file.name;
  arrived.hidden = false;
}

let busy = false;
form.addEventListener("submit", async (event) => {
  if (arrived.contains(event.submitter)) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  try {
    const file = await backup();
    if (event.submitter === shareButton) await navigator.share({ files: [file] }).then(() => form.submit());
    else download(file);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    element("backup-failed", HTMLElement).hidden = cancelled;
  }
  busy = false;
});

shareButton.hidden = !navigator.canShare?.({ files: [new File([], "pinfall.csv", { type: "text/csv" })] });
element((await navigator.storage?.persisted?.()) ? "persistent" : "evictable", HTMLElement).hidden = false;
