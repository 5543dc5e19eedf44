// Runs pinfall's WebAssembly module, in a page or in a worker. Its other half is the Go package bridge.

const NEWLINE = 10;
const WASI = { ok: 0, badFile: 8, unsupported: 52 };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @typedef {Record<string, (argument: any) => Promise<string | void>>} Functions what Go may call */

/**
 * @typedef {object} Question
 * @property {string} [method]
 * @property {Iterable<[string, string]>} [headers]
 * @property {string | URLSearchParams | Uint8Array} [body]
 */

/** @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Reply */

/**
 * @param {Reply} reply
 * @returns {string}
 */
export function textOf({ body }) {
  return decoder.decode(body);
}

/**
 * @param {Reply} reply
 * @returns {string | undefined} where it redirects to
 */
export function locationOf({ headers }) {
  return headers.find(([name]) => name === "Location")?.[1];
}

/**
 * Returns a reply as a service worker gives it.
 * @param {Reply} reply
 * @param {Request} request
 * @returns {Response}
 */
export function responseTo(request, reply) {
  const next = locationOf(reply);
  if (next) return Response.redirect(new URL(next, request.url), reply.status);
  return new Response(reply.body.length > 0 ? reply.body : null, reply);
}

/**
 * Fetches the module and unpacks it. It is packed beforehand because a static host may not compress it.
 * @param {string | URL} url
 * @param {RequestInit} [options]
 * @returns {Promise<Response>} for {@link Module.start}, or a cache
 */
export async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

export class Module {
  /** Go has panicked or run out of memory, and another module must be started. */
  crashed = false;

  #functions;
  /** @type {any} */
  #exports;
  /** The message that is crossing, in either direction. */
  #message = new Uint8Array();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Functions} functions */
  constructor(functions) {
    this.#functions = functions;
  }

  /**
   * @param {Response | Promise<Response>} source
   * @param {Functions} functions
   * @returns {Promise<Module>}
   */
  static async start(source, functions = {}) {
    const module = new Module(functions);
    const { instance } = await WebAssembly.instantiateStreaming(source, module.#imports());
    module.#exports = instance.exports;
    module.#exports._initialize();
    return module;
  }

  /**
   * Asks the module as one would a server. Questions are answered in order, and redirects are not followed.
   * It takes no Request and gives no Response, whose streams would be much of a tap's time.
   * @param {string} url its host chooses the handler, as in http://pocket/bowlers
   * @param {Question} question
   * @returns {Promise<Reply>}
   */
  ask(url, question = {}) {
    const answer = this.#queue.then(() => this.#answer(url, question));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {string} url
   * @param {Question} question
   * @returns {Promise<Reply>}
   */
  async #answer(url, { method = "GET", headers = [], body: content = "" }) {
    if (content instanceof URLSearchParams) headers = [["Content-Type", "application/x-www-form-urlencoded"]];
    const request = { method, url, headers: [...headers], zone: -60 * new Date().getTimezoneOffset() };
    let { head, body } = this.#exchange(
      request,
      content instanceof Uint8Array ? content : encoder.encode(`${content}`),
    );
    while (head.call) {
      const { result, error } = await this.#call(head.call, JSON.parse(decoder.decode(body)));
      ({ head, body } = this.#exchange({ error }, encoder.encode(result ?? "")));
    }
    return { status: head.status, headers: head.headers ?? [], body };
  }

  /**
   * @param {string} name
   * @param {unknown} argument
   */
  async #call(name, argument) {
    try {
      return { result: await this.#functions[name](argument) };
    } catch (thrown) {
      const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
      return { error: { name, message } };
    }
  }

  /**
   * @param {object} head
   * @param {Uint8Array} body
   */
  #exchange(head, body) {
    if (this.crashed) throw new Error("the module has stopped");
    const line = encoder.encode(`${JSON.stringify(head)}\n`);
    this.#message = new Uint8Array(line.length + body.length);
    this.#message.set(line);
    this.#message.set(body, line.length);
    this.crashed = true;
    this.#exports.exchange(this.#message.length);
    this.crashed = false;
    const end = this.#message.indexOf(NEWLINE);
    return { head: JSON.parse(decoder.decode(this.#message.subarray(0, end))), body: this.#message.subarray(end + 1) };
  }

  /** @returns {WebAssembly.Imports} */
  #imports() {
    // Memory moves when it grows, so it is viewed afresh each time. Addresses arrive signed.
    /** @type {(at: number, size: number) => Uint8Array<ArrayBuffer>} */
    const bytes = (at, size) => new Uint8Array(this.#exports.memory.buffer, at >>> 0, size);
    /** @type {(at: number) => DataView} */
    const numbers = (at) => new DataView(this.#exports.memory.buffer, at >>> 0);

    /** @type {(count: number, size: number) => number} */
    const none = (count, size) => {
      numbers(count).setUint32(0, 0);
      numbers(size).setUint32(0, 0);
      return WASI.ok;
    };

    /** @type {Record<string, (...values: number[]) => number>} */
    const wasi = {
      args_sizes_get: none,
      environ_sizes_get: none,
      fd_prestat_get: () => WASI.badFile,
      clock_time_get(clock, _precision, result) {
        const milliseconds = clock === 0 ? Date.now() : 1 + performance.now();
        numbers(result).setBigUint64(0, BigInt(Math.round(milliseconds * 1000)) * 1000n, true);
        return WASI.ok;
      },
      random_get(at, size) {
        crypto.getRandomValues(bytes(at, size));
        return WASI.ok;
      },
      // For logs and panics. Go writes one buffer at a time.
      fd_write(_file, buffers, _count, written) {
        const size = numbers(buffers).getUint32(4, true);
        console.error(decoder.decode(bytes(numbers(buffers).getUint32(0, true), size)));
        numbers(written).setUint32(0, size, true);
        return WASI.ok;
      },
      // Nothing is waited for: the runtime looks at the clock again.
      poll_oneoff(_subscriptions, _events, _count, happened) {
        numbers(happened).setUint32(0, 0);
        return WASI.ok;
      },
      proc_exit() {
        throw new Error("the module has stopped");
      },
    };

    return {
      wasi_snapshot_preview1: new Proxy(wasi, { get: (_, name) => wasi[String(name)] ?? (() => WASI.unsupported) }),
      pinfall: {
        receive: (/** @type {number} */ at) => bytes(at, this.#message.length).set(this.#message),
        send: (/** @type {number} */ at, /** @type {number} */ size) => {
          this.#message = bytes(at, size).slice();
        },
      },
    };
  }
}
