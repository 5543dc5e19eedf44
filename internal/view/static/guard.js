// With no service worker, as on plain HTTP, a link that is followed with no signal ends at the browser's
// error page, and the match cannot be opened again. So the server is asked first whether it is there.
import { root } from "./rows.js";
import { ask } from "./server.js";

const PATIENCE_MS = 4000;

function hasWorker() {
  return Boolean(navigator.serviceWorker?.controller);
}

/**
 * Returns the link that a click would follow in this tab, if any.
 * @param {MouseEvent} event
 */
export function linkIn(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return null;
  return event.target instanceof Element ? event.target.closest("a") : null;
}

/**
 * Guards the links and forms that the page's own listeners leave to the browser.
 * @param {() => void} refused
 * @param {() => Promise<unknown>} [prepare] is done beside the asking
 */
export function guard(refused, prepare) {
  async function reachable() {
    const [answer] = await Promise.all([ask(`${root}/manifest.json`, undefined, PATIENCE_MS), prepare?.()]);
    if (!answer) refused();
    return Boolean(answer);
  }

  addEventListener("click", async (event) => {
    const link = linkIn(event);
    if (!link || hasWorker()) return;
    event.preventDefault();
    if (await reachable()) location.assign(link.href);
  });

  let cleared = false;
  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || cleared || hasWorker() || !(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    if (!(await reachable())) return;
    cleared = true;
    form.requestSubmit(submitter);
    cleared = false;
  });
}
