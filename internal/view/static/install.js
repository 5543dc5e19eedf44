import { root } from "./rows.js";

/** Has the browser keep the site's worker and the pocket app, where it allows that: on HTTPS and localhost. */
export async function install() {
  /** @type {RegistrationOptions} */
  const options = { type: "module", updateViaCache: "none" };
  try {
    await navigator.serviceWorker.register(`${root}/worker.js`, options);
    await navigator.serviceWorker.ready; // by then the module is in the browser's cache, and is not fetched twice
    await navigator.serviceWorker.register(`${root}/pocket/worker.js`, options);
  } catch {
    // The open page works without them.
  }
}
