// The service worker: it stands where the server would, and hands every request to the module.
import { Courier } from "./courier.js";
import { Engine } from "./engine.js";
import { textOf } from "./module.js";
import { Pages } from "./pages.js";
import { Release } from "./release.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const root = new URL(scope).pathname.slice(0, -1);

/** @param {import("./release.js").Description} description */
export function serve(description) {
  const release = new Release(description, root);
  const newEngine = () => new Engine(() => release.module(), { root, sendsHome: Boolean(description.home) });
  const engine = newEngine();
  const pages = new Pages(engine, release, root);
  const courier = description.home ? new Courier(engine, new URL(description.home, scope)) : undefined;
  const progress = new BroadcastChannel(`${scope}phone`);

  // A worker that is left waiting takes over when the last tab closes, which may be in mid-match. So a new
  // version takes over at once or else fails to install, and the browser tries it again at a later page.
  async function install() {
    await release.keep();
    if (worker.registration.active && (await isBowling(newEngine()))) throw new Error("a match is being bowled");
    await worker.skipWaiting();
  }

  async function sendHome() {
    await courier?.send();
    progress.postMessage("sent");
  }

  /**
   * @param {FetchEvent} event
   * @param {string} path within the scope
   */
  async function answer(event, path) {
    const file = path.split("?")[0];
    if (description.files.includes(file)) return release.file(file);
    if (file === "index.html") return Response.redirect(scope);
    const { method, referrer } = event.request;
    // Another site's form would come here too, and a worker is not shown the headers that give it away.
    if (method !== "GET" && !referrer.startsWith(`${worker.location.origin}/`)) {
      return new Response("Another site cannot write here.", { status: 403 });
    }
    return pages.answer(event, path);
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(release.removeOthers()));
  worker.addEventListener("message", (event) => event.waitUntil(sendHome()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (!request.url.startsWith(scope)) return;
    const answered = answer(event, request.url.slice(scope.length).split("#")[0]).catch(apologise);
    event.respondWith(answered);
    if (request.method === "GET") return;
    event.waitUntil(answered.then(() => tellOthers(event.clientId)).then(sendHome));
  });
}

/** @param {string} changer the id of the page that made a change, which has had its answer */
async function tellOthers(changer) {
  for (const page of await worker.clients.matchAll()) {
    if (page.id !== changer) page.postMessage("changed");
  }
}

/**
 * Asking the new module also shows that it starts, and can read what is stored.
 * @param {Engine} engine
 * @returns {Promise<boolean>}
 */
async function isBowling(engine) {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  if (open.some(({ url }) => url.startsWith(`${scope}matches/`))) return true;
  return JSON.parse(textOf(await engine.ask("http://worker/bowling")));
}

/**
 * Answers in place of a module that cannot.
 * @param {unknown} error
 */
function apologise(error) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark"><title>pinfall</title><main><h1>That did not work</h1>
    <p class="problem" role="alert">pinfall stopped before it could answer. The games that it had stored are safe.</p>
    <p>Go back and try again, with a signal if you can.</p></main></html>`;
  console.error(error);
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}
