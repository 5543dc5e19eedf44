// Asks the server something, and tells its own answers from a proxy's or none.

const PATIENCE_MS = 8000;

/**
 * How the last request went. A fault is the server's own, such as a full disk.
 * @typedef {{state: "live" | "down" | "gone" | "signed out" | "fault", message?: string}} Signal
 */

/**
 * A page that pinfall has drawn, and where any redirects ended.
 * @typedef {{text: string, url: string, status: number}} Answer
 */

/**
 * Posts a body, or with none gets.
 * @param {string} url
 * @param {string | URLSearchParams} [body]
 * @returns {Promise<Answer | undefined>} nothing if there is no signal
 */
export async function ask(url, body, patience = PATIENCE_MS) {
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(patience) });
    const text = await response.text();
    // Anything else is a proxy's error, or a wifi network's welcome.
    const ours = /^\{|data-root=|class="problem"/.test(text) && response.status !== 502;
    return ours ? { text, url: response.url, status: response.status } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Answer | undefined} answer to a request about a match
 * @returns {Signal}
 */
export function signalOf(answer) {
  if (!answer) return { state: "down" };
  if (answer.status === 401) return { state: "signed out" };
  return { state: answer.status === 404 ? "gone" : "live" };
}
