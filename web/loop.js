/** The seconds of work in one slice. A slice and the drawing of a frame together take under 8 ms. */
const sliceSeconds = 0.004;

/** Work that is waiting for an animation frame goes on after this many milliseconds, even if no frame comes. */
const maxFrameWait = 40;

/** @type {(() => void)[]} */
const taskCallbacks = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => taskCallbacks.shift()?.();

/**
 * Resolves in a new task, after the browser has handled its events. Unlike a timer, it is not slowed in a hidden tab.
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    taskCallbacks.push(resolve);
    channel.port2.postMessage(null);
  });
}

/** @type {(() => void)[]} */
const workCallbacks = [];

/**
 * Resolves after the program's next slice of work.
 * @returns {Promise<void>}
 */
export function nextWorkSlice() {
  return new Promise((resolve) => workCallbacks.push(resolve));
}

/**
 * The main loop. It runs slices of work while there are any, draws when something has changed, and otherwise sleeps.
 */
export class Loop {
  #frame = 0;
  #timer = 0;
  #isWorkQueued = false;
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
    if (this.#isWorkQueued) return;
    this.#isWorkQueued = true;
    nextTask().then(() => {
      this.#isWorkQueued = false;
      this.#work();
    });
  }

  #work() {
    clearTimeout(this.#timer);
    const start = performance.now();
    const hasMoreWork = this.#page.work(sliceSeconds);
    // The next slice starts at once, unless playing is waiting for a frame, or this slice ended early and so is waiting
    // for a worker.
    const usedMostOfSlice = (performance.now() - start) / 1000 > 0.7 * sliceSeconds;
    const continuesAtOnce = usedMostOfSlice && !(this.#page.playing() && this.#page.reachedStep());
    if (hasMoreWork && continuesAtOnce) this.wake();
    else if (hasMoreWork) this.#timer = setTimeout(() => this.wake(), maxFrameWait);
    if (!this.#frame && (hasMoreWork || this.#page.needsRedraw()))
      this.#frame = requestAnimationFrame(() => this.#draw());
    this.#afterWork();
    for (const resolve of workCallbacks.splice(0)) resolve();
  }

  #draw() {
    this.#frame = 0;
    if (this.#page.needsRedraw()) this.#page.draw();
    this.wake();
  }
}
