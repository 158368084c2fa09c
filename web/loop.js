/** Seconds of work in one call. With the drawing, a frame's share stays under 8 ms. */
const slice = 0.004;

/** Milliseconds after which work that waits for the clock goes on, even if no animation frame comes. */
const patience = 40;

/** @type {(() => void)[]} */
const turns = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => turns.shift()?.();

/**
 * Resolves once the browser has had a turn. Unlike a timer or a frame, it is not slowed in a hidden tab.
 * @returns {Promise<void>}
 */
export function nextTurn() {
  return new Promise((resolve) => {
    turns.push(resolve);
    channel.port2.postMessage(null);
  });
}

/** @type {(() => void)[]} */
const watchers = [];

/**
 * Resolves once the program has next worked.
 * @returns {Promise<void>}
 */
export function nextWork() {
  return new Promise((resolve) => watchers.push(resolve));
}

/** Gives the program time while it has work, draws when something has changed, and otherwise sleeps. */
export class Loop {
  #frame = 0;
  #timer = 0;
  #hurrying = false;
  #page;
  #afterWork;

  /**
   * @param {import("lateral-core").Page} page
   * @param {() => void} afterWork
   */
  constructor(page, afterWork) {
    this.#page = page;
    this.#afterWork = afterWork;
  }

  /** Call this after anything that may have given the program work. */
  wake() {
    if (this.#hurrying) return;
    this.#hurrying = true;
    nextTurn().then(() => {
      this.#hurrying = false;
      this.#work();
    });
  }

  #work() {
    clearTimeout(this.#timer);
    const start = performance.now();
    const more = this.#page.work(slice);
    // Playing waits for the next frame, and work that left part of its slice unused waits for a worker.
    const hungry = performance.now() - start > 700 * slice && !(this.#page.playing() && this.#page.arrived());
    if (more && hungry) this.wake();
    else if (more) this.#timer = setTimeout(() => this.wake(), patience);
    if (!this.#frame && (more || this.#page.stale())) this.#frame = requestAnimationFrame(() => this.#draw());
    this.#afterWork();
    for (const resolve of watchers.splice(0)) resolve();
  }

  #draw() {
    this.#frame = 0;
    if (this.#page.stale()) this.#page.draw();
    this.wake();
  }
}
