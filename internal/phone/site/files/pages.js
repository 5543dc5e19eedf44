// Answers for the module, and without it where it can, since starting it takes a slow phone a second or two.
import { locationOf, responseTo } from "./module.js";

const BOARD = /^matches\/\w+(\?side=\d+)?$/;
/** The name under which the last match's page is kept. */
const LAST_BOARD = "last-board";

export class Pages {
  #engine;
  #release;
  #root;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./release.js").Release} release
   * @param {string} root
   */
  constructor(engine, release, root) {
    this.#engine = engine;
    this.#release = release;
    this.#root = root;
  }

  /**
   * @param {FetchEvent} event
   * @param {string} path within the worker's scope
   * @returns {Promise<Response>}
   */
  async answer(event, path) {
    const { request } = event;
    if (path.startsWith("static/")) return this.#staticFile(event, path);
    if (BOARD.test(path)) return this.#board(event, path);
    if (request.method !== "GET") await this.#release.remember(LAST_BOARD); // it may change that match
    return responseTo(request, await this.#ask(request, path));
  }

  /**
   * @param {Request} request
   * @param {string} path
   */
  async #ask(request, path) {
    const { method, headers } = request;
    const body = method === "GET" ? undefined : new Uint8Array(await request.arrayBuffer());
    return this.#engine.ask(`http://pocket/${path}`, { method, headers, body });
  }

  /**
   * @param {FetchEvent} event
   * @param {string} path
   */
  async #staticFile(event, path) {
    const kept = await this.#release.recall(path);
    if (kept) return kept;
    const response = responseTo(event.request, await this.#ask(event.request, path));
    if (response.status === 200) event.waitUntil(this.#release.remember(path, response.clone()));
    return response;
  }

  /**
   * A returning scorer is given the page as it last was, and the page then asks for its board again.
   * @param {FetchEvent} event
   * @param {string} path
   */
  async #board(event, path) {
    const { request } = event;
    const opening = request.mode === "navigate";
    const name = path.replace("?side=0", "");
    if (opening && request.method === "GET" && !this.#engine.started) {
      const last = await this.#release.recall(LAST_BOARD);
      if (last?.headers.get("Content-Location") === name) return last;
    }
    let reply = await this.#ask(request, path);
    // A key's redirect is followed here, which saves a second trip from the page.
    const next = opening ? undefined : locationOf(reply);
    if (next) reply = await this.#engine.ask(`http://pocket${next.slice(this.#root.length)}`);
    if (reply.status === 200) {
      const copy = new Response(reply.body, { headers: [...reply.headers, ["Content-Location", name]] });
      event.waitUntil(this.#release.remember(LAST_BOARD, copy));
    }
    return responseTo(request, reply);
  }
}
