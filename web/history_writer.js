/**
 * WebKit throws once a page has written to the history 100 times in 30 seconds. The first writes in that time are made
 * at once, and the rest at a pace that keeps the total to 90.
 */
const limit = { windowMs: 30_000, quickWrites: 30, slowIntervalMs: 500 };

/** The milliseconds to wait after a write has thrown all the same. */
const retryDelay = 1000;

/** Writes to the browser's history, and says how fast that may be done. */
export class HistoryWriter {
  /** @type {number[]} */
  #writeTimes = [];
  #failedAt = -Infinity;

  /**
   * The milliseconds until the next write may be made. It is 0 or less if that may be made now.
   * @param {number} minInterval The caller's own shortest time between writes.
   */
  timeToWait(minInterval) {
    const now = performance.now();
    this.#writeTimes = this.#writeTimes.filter((time) => now - time < limit.windowMs);
    const interval = Math.max(minInterval, this.#writeTimes.length < limit.quickWrites ? 0 : limit.slowIntervalMs);
    return Math.max((this.#writeTimes.at(-1) ?? -Infinity) + interval, this.#failedAt + retryDelay) - now;
  }

  /**
   * Returns false if the browser refused.
   * @param {"pushState" | "replaceState"} method
   * @param {object} state
   * @param {string} url
   */
  write(method, state, url) {
    try {
      history[method](state, "", url);
    } catch {
      this.#failedAt = performance.now();
      return false;
    }
    this.#writeTimes.push(performance.now());
    return true;
  }
}
