import { instantiate } from "./load.js";

/** Runs inside a worker. The first message is the WebAssembly module, and each later message is one job. */
export function serveJobs() {
  /** @type {Promise<import("lateral-core").Core>} */
  let core;
  self.onmessage = ({ data }) => {
    if (data instanceof WebAssembly.Module) core = instantiate(data);
    else core.then(({ serve }) => self.postMessage(serve(data))).catch(reportError);
  };
}

/** The Web Workers that run batches. They are started when first needed, and each has its own WebAssembly instance. */
export class Pool {
  size = Math.min(navigator.hardwareConcurrency || 2, 16);
  /** @type {{id: number, request: string}[]} */
  #waiting = [];
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Set<Worker>} */
  #busy = new Set();
  #module;
  #scriptUrl;
  #listener;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} script
   * @param {{replied(id: number, reply: string): void, failed(): void}} listener
   */
  constructor(module, script, listener) {
    this.#module = module;
    this.#scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#listener = listener;
  }

  /**
   * @param {number} id
   * @param {string} request
   */
  submit(id, request) {
    this.#waiting.push({ id, request });
    try {
      this.#dispatch();
    } catch {
      // The failure is reported later, because the program is still inside its call to submit().
      queueMicrotask(() => this.#fail());
    }
  }

  /** Cancels all jobs. A job cannot be interrupted, so a busy worker is terminated. */
  cancel() {
    this.#waiting = [];
    for (const worker of this.#busy) worker.terminate();
    this.#busy.clear();
  }

  #fail() {
    this.cancel();
    this.#listener.failed();
  }

  #startWorker() {
    const worker = new Worker(this.#scriptUrl);
    worker.onerror = worker.onmessageerror = () => this.#fail();
    worker.postMessage(this.#module);
    return worker;
  }

  #dispatch() {
    for (const { id, request } of this.#waiting.splice(0, this.size - this.#busy.size)) {
      const worker = this.#idle.pop() ?? this.#startWorker();
      this.#busy.add(worker);
      worker.onmessage = ({ data }) => {
        if (!this.#busy.delete(worker)) return;
        this.#idle.push(worker);
        this.#dispatch();
        this.#listener.replied(id, data);
      };
      worker.postMessage(request);
    }
  }
}
