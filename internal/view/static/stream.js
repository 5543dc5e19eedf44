/** The server beats every 15 s, so this long a silence is a dead connection. */
const SILENCE_MS = 35_000;
/** The wait before another try doubles from the first of these to the second. */
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
/** The wait after the server has said that too many are following. */
const CROWDED_MS = 45_000;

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
  let retry = FIRST_RETRY_MS;
  let connected = 0;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  /** @param {number} wait about which the time varies, or all who lost one server would come back at once */
  function connectAfter(wait) {
    stop();
    timer = setTimeout(connect, wait * (0.75 + Math.random() / 2));
  }

  function gone() {
    stop();
    onChange("gone");
  }

  // An EventSource gives up for good on an error status, such as a proxy's 502, and does not say which it was.
  async function lost() {
    // A stream that breaks just after its first event has not recovered.
    if (performance.now() - connected > LAST_RETRY_MS) retry = FIRST_RETRY_MS;
    connectAfter(retry);
    retry = Math.min(2 * retry, LAST_RETRY_MS);
    onChange("down");
    const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
    if (answer?.status === 404) gone();
    if (answer?.status === 401) onChange("signed out");
    if (answer?.status === 429) connectAfter(CROWDED_MS);
  }

  function connect() {
    stop();
    // A browser has six connections for a host, and tabs out of sight would use them up.
    if (document.hidden) return;
    connected = performance.now();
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
