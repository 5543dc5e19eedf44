// With no service worker, as on plain HTTP, a link that is followed with no signal ends at the browser's
// error page, and the match cannot be opened again. So the server is asked first whether it is there.
import { root } from "./rows.js";
import { ask } from "./server.js";

const PATIENCE_MS = 4000;

/** @returns {Promise<boolean>} whether something will answer for another page */
export async function canLeave() {
  return Boolean(navigator.serviceWorker?.controller ?? (await ask(`${root}/manifest.json`, undefined, PATIENCE_MS)));
}

/**
 * Takes over a click that would follow a link in this tab.
 * @param {MouseEvent} event
 * @returns {HTMLAnchorElement | null} that link
 */
export function takeLink(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return null;
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link) event.preventDefault();
  return link;
}

/**
 * Guards the links and forms that a page's own listeners leave to the browser.
 * @param {() => void} refuse
 */
export function guard(refuse) {
  addEventListener("click", async (event) => {
    const link = takeLink(event);
    if (!link) return;
    if (await canLeave()) location.assign(link.href);
    else refuse();
  });

  let cleared = false;
  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || cleared || !(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    if (!(await canLeave())) return refuse();
    cleared = true;
    form.requestSubmit(submitter);
    cleared = false;
  });
}
