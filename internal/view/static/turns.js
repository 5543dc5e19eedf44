// Two ways to keep work that waits for something from overlapping.

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Does some work once all that was given before it has ended.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTurn(work) {
  const done = last.then(work);
  last = done.catch(() => {});
  return done;
}

/**
 * Returns a function that does some work. However often it is called meanwhile, the work is then done once more.
 * @param {() => Promise<unknown>} work
 * @returns {() => Promise<void>} whose result waits for work that began after the call
 */
export function coalesce(work) {
  /** @type {Promise<void>} */
  let running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let next;
  return () => {
    next ??= running.then(async () => {
      running = next ?? running;
      next = undefined;
      await work().catch(console.error);
    });
    return next;
  };
}
