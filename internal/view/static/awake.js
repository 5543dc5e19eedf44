// Keeps the screen on while a match is in sight. A browser lets go whenever the page is hidden.

function stayAwake() {
  // It may lack the means, or refuse to save its battery. Scoring goes on either way.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

if (document.body.classList.contains("lane")) {
  document.addEventListener("visibilitychange", stayAwake);
  addEventListener("click", stayAwake, { once: true }); // Safari asks for a touch first
  stayAwake();
}
