// The first release kept waiting taps in localStorage, as requests of the API. A phone may still hold some.
import { refuse } from "./notice.js";
import { root } from "./rows.js";
import { ask } from "./server.js";

/** @param {string} id of the match */
export async function sendOldTaps(id) {
  const key = `pinfall.outbox.${id}`;
  /** @type {{taps?: {action: string, label: string, body: object}[]}} */
  const { taps = [] } = JSON.parse(localStorage.getItem(key) ?? "{}");
  for (const [i, { action, body }] of taps.entries()) {
    const answer = await ask(`${root}/api/v1/matches/${id}/${action}`, JSON.stringify(body));
    if (answer?.status === 200) continue;
    const labels = taps.slice(i).map(({ label }) => label);
    refuse(`These taps from an earlier visit have not been entered: ${labels.join(" ")}`);
    if (answer?.status !== 409 && answer?.status !== 422) return; // the next visit tries again
    break;
  }
  localStorage.removeItem(key);
}
