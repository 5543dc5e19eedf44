// The pocket app's backup. The form notes the time, so it is sent only once the file has been handed over.
import { element } from "./dom.js";

const form = element("backup", HTMLFormElement);
const shareButton = element("share", HTMLButtonElement);
/** A download that has only just begun would be cut off by leaving the page. */
const DOWNLOAD_MS = 500;

/** @returns {Promise<File>} CSV, which loses nothing, and which a share sheet takes where it refuses JSON */
async function backup() {
  const answer = await fetch(`${document.documentElement.dataset.root}/export?format=csv`);
  if (!answer.ok) throw new Error(answer.statusText);
  const name = answer.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  return new File([await answer.blob()], name ?? "pinfall.csv", { type: "text/csv" });
}

/** @param {File} file */
async function download(file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  await new Promise((resolve) => setTimeout(resolve, DOWNLOAD_MS));
}

let busy = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (busy) return;
  busy = true;
  try {
    const file = await backup();
    await (event.submitter === shareButton ? navigator.share({ files: [file] }) : download(file));
    form.submit();
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    element("backup-failed", HTMLElement).hidden = cancelled;
  }
  busy = false;
});

shareButton.hidden = !navigator.canShare?.({ files: [new File([], "pinfall.csv", { type: "text/csv" })] });
element((await navigator.storage?.persisted?.()) ? "persistent" : "evictable", HTMLElement).hidden = false;
