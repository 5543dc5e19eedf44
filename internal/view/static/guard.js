// A form that is sent with no signal loses what was typed. With no service worker, as on plain HTTP, a link ends
// at the browser's error page too, and the match cannot be opened again. So the server is asked first whether it is there.
import { root } from "./rows.js";
import { ask } from "./server.js";

const PATIENCE_MS = 4000;

/**
 * @param {number} [patience]
 * @returns {Promise<boolean>}
 */
async function serverAnswers(patience) {
  return Boolean(await ask(`${root}/manifest.json`, undefined, patience));
}

/** @returns {Promise<boolean>} whether something will answer for another page */
export async function canLeave() {
  return Boolean(navigator.serviceWorker?.controller) || serverAnswers(PATIENCE_MS);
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
 * Guards the links that a page's own listeners leave to the browser.
 * @param {() => void} refuse
 */
export function guardLinks(refuse) {
  addEventListener("click", async (event) => {
    const link = takeLink(event);
    if (!link) return;
    if (await canLeave()) location.assign(link.href);
    else refuse();
  });
}

/**
 * Guards such forms likewise.
 * @param {(form: HTMLFormElement) => void} refuse
 * @param {() => Promise<boolean>} canSend
 */
export function guardForms(refuse, canSend = serverAnswers) {
  let cleared = false;
  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || cleared || !(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    if (!(await canSend())) return refuse(form);
    await new Promise((resolve) => setTimeout(resolve)); // a form ignores a request while its submit event lasts
    cleared = true;
    form.requestSubmit(submitter);
    cleared = false;
  });
}
