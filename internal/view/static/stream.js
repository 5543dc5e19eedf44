/** The server beats every 15 s, so this long a silence is a dead connection. */
const SILENCE_MS = 35_000;
const RETRY_MS = 1000;

/** @typedef {"live" | "down" | "gone" | "signed out"} Signal */

/**
 * Follows an event stream, through any break.
 * @param {string} address
 * @param {(data: string) => void} onEvent
 * @param {(signal: Signal) => void} onChange called after each event, and when the stream is lost
 */
export function follow(address, onEvent, onChange) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function gone() {
    stop();
    onChange("gone");
  }

  // An EventSource gives up for good on an error status, such as a proxy's 502, and does not say which it was.
  async function lost() {
    stop();
    onChange("down");
    timer = setTimeout(connect, RETRY_MS);
    const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
    if (answer?.status === 404) gone();
    if (answer?.status === 401) onChange("signed out");
  }

  function connect() {
    stop();
    // A browser has six connections for a host, and tabs out of sight would use them up.
    if (document.hidden) return;
    source = new EventSource(address);
    source.addEventListener("message", (event) => {
      heard();
      onEvent(event.data);
      onChange("live");
    });
    source.addEventListener("beat", heard);
    source.addEventListener("gone", gone);
    source.addEventListener("error", lost);
    heard();
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
}
