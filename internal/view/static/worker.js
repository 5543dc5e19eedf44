// The service worker of a server's site. Pages come from the server whenever they can, and are never cached. When
// they cannot, the module draws a match's pages from its queue. The pocket app has a worker of its own.
import { Lane, MODULE, RELEASE } from "./lane.js";
import { responseTo } from "./module.js";
import { list, load, root } from "./rows.js";

/** How long the server has to answer, when this phone could instead. */
const PATIENCE_MS = 3000;
/** The pocket app is a poorer stand-in for the home page, so that has longer. */
const HOME_PATIENCE_MS = 8000;
/** After the server has kept the scorer waiting, it is not asked again for this long. */
const REST_MS = 15_000;
/** The icon opens a match that was last scored within this time. */
const RESUME_MS = 12 * 60 * 60 * 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cachePrefix = `pinfall site ${root}/ `;
const matchPage = /^\/matches\/(\w+)(\/correct|\/options|\/sheet)?$/;

let cacheName = "";
let restUntil = 0;

const lane = new Lane(async () => {
  const { body } = await cached(MODULE);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
});

/** @param {{version: string, files: string[]}} release */
export function serve({ version, files }) {
  cacheName = cachePrefix + version;

  async function install() {
    const cache = await caches.open(cacheName);
    await cache.addAll([MODULE, ...files.map((file) => RELEASE.name + file)]);
    await worker.skipWaiting(); // an open page has all that it needs already
  }

  async function activate() {
    const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all([worker.clients.claim(), ...others.map((name) => caches.delete(name))]);
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", (event) => event.waitUntil(sendFor(event.source)));
  worker.addEventListener("fetch", (event) => {
    const answer = route(event);
    if (answer) event.respondWith(answer);
  });
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response> | undefined} nothing for what is left to the browser
 */
function route(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  // Another site's form comes here too. Only the server is shown the headers that give it away.
  const foreignForm = request.method !== "GET" && !request.referrer.startsWith(worker.registration.scope);
  if (origin !== location.origin || foreignForm) return undefined;
  if (pathname.startsWith(RELEASE.name) || request.headers.get(RELEASE.header) === RELEASE.name) return cached(request);
  const id = matchPage.exec(pathname.slice(root.length))?.[1];
  if (id) return answerForMatch(event, id);
  const upload = request.headers.get("Content-Type")?.startsWith("multipart/");
  return request.mode === "navigate" && !upload ? answerElsewhere(event) : undefined;
}

/** @param {RequestInfo} request */
async function cached(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {number} [patience]
 * @returns {Promise<Response | undefined>} nothing if pinfall does not answer, or not in time
 */
async function fromServer(request, patience) {
  const late = new Promise((resolve) => patience && setTimeout(resolve, patience));
  const response = await Promise.race([fetch(request).catch(() => {}), late]);
  const fromProxy = response?.status >= 500 && !response.headers.has("Content-Security-Policy");
  return fromProxy || response?.status === 502 ? undefined : response;
}

/**
 * The server answers if it can be reached and has every tap.
 * @param {FetchEvent} event
 * @param {string} id
 */
async function answerForMatch(event, id) {
  const { request } = event;
  const find = () => load(id).catch(() => {});
  const row = await find();
  if (!row?.confirmed) return (await fromServer(request)) ?? noSignal(request);

  const form = request.method === "POST" ? new URLSearchParams(await request.clone().text()) : undefined;
  const began = Date.now();
  if (began > restUntil) {
    if (row.waiting > 0) await lane.exchange(id, PATIENCE_MS);
    const response = (await find())?.waiting ? undefined : await fromServer(request, PATIENCE_MS);
    if (response) return response;
    if (Date.now() - began >= PATIENCE_MS) restUntil = Date.now() + REST_MS;
  }

  const { pathname, search } = new URL(request.url);
  const reply = await lane.fetch(pathname.slice(root.length) + search, form);
  if (form) event.waitUntil(sendAll());
  return responseTo(request, reply);
}

/** @param {FetchEvent} event */
async function answerElsewhere(event) {
  const { request } = event;
  const { pathname, searchParams } = new URL(request.url);
  const home = pathname === `${root}/`;
  const response = await fromServer(request, home ? HOME_PATIENCE_MS : undefined);
  const rows = await matches();
  if (response && request.method === "GET" && rows.some(({ waiting }) => waiting > 0)) {
    await sendAll(PATIENCE_MS); // the page was drawn without them
    return (await fromServer(request, PATIENCE_MS)) ?? response;
  }
  if (response) return response;
  const latest = rows.find(({ waiting, time }) => waiting > 0 || time > Date.now() - RESUME_MS);
  if (home && latest && searchParams.has("resume")) return Response.redirect(`${root}/matches/${latest.id}`);
  if (home && !rows.some(({ waiting }) => waiting > 0)) return Response.redirect(`${root}/pocket/`);
  return noSignal(request);
}

async function matches() {
  return (await list()).filter(({ confirmed }) => confirmed);
}

/** @param {Request} request that the server did not answer */
async function noSignal(request) {
  if (request.mode !== "navigate") return Response.error();
  const rows = (await matches()).map(({ id, title, waiting }) => ({ id, title, waiting }));
  return responseTo(request, await lane.fetch("/no-signal", JSON.stringify(rows)));
}

/**
 * A match's own page sends its taps too, but it may not be open.
 * @param {number} [patience]
 */
async function sendAll(patience) {
  for (const { id, waiting } of await matches()) {
    if (waiting > 0) await lane.exchange(id, patience);
  }
}

/**
 * Sends what it can, and tells a page of the pocket app what still waits.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function sendFor(page) {
  await sendAll(PATIENCE_MS);
  page?.postMessage({ root, rows: (await matches()).map(({ id, title, waiting }) => ({ id, title, waiting })) });
}
