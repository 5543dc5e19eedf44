// The only page that comes from the host. It installs the worker, which draws all the others.

/** @param {string} id */
function show(id) {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
}

/** A browser that cannot run a worker made of modules never reads the option that asks for one. */
let knowsModules = false;

/** @returns {Promise<void>} once a worker is in charge */
async function install() {
  const { active, installing } = await navigator.serviceWorker.register("worker.js", {
    /** @returns {WorkerType} */
    get type() {
      knowsModules = true;
      return "module";
    },
    updateViaCache: "none",
  });
  if (active) return;
  await new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject());
  });
}

if (isSecureContext) {
  show("installing");
  install().then(
    () => location.replace("./"),
    () => show(navigator.serviceWorker && !knowsModules ? "old" : "failed"),
  );
} else {
  show("insecure");
}
