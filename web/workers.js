import { instantiate } from "./load.js";

/** What this script does inside a worker: it is sent the module, and then one job at a time. */
export function serveJobs() {
  /** @type {Promise<import("lateral-core").Core>} */
  let core;
  self.onmessage = ({ data }) => {
    if (data instanceof WebAssembly.Module) core = instantiate(data);
    else core.then(({ serve }) => self.postMessage(serve(data))).catch(reportError);
  };
}

/** Web Workers for batches, started when first needed. Each runs this same script, with its own instance. */
export class Pool {
  size = Math.min(navigator.hardwareConcurrency || 2, 16);
  /** @type {{id: number, request: string}[]} */
  #waiting = [];
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Set<Worker>} */
  #busy = new Set();
  #module;
  #address;
  #listener;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} script
   * @param {{replied(id: number, reply: string): void, failed(): void}} listener
   */
  constructor(module, script, listener) {
    this.#module = module;
    this.#address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#listener = listener;
  }

  /**
   * @param {number} id
   * @param {string} request
   */
  submit(id, request) {
    this.#waiting.push({ id, request });
    try {
      this.#handOut();
    } catch {
      // The program is in the middle of a call, and hears of this afterwards.
      queueMicrotask(() => this.#fail());
    }
  }

  /** A job cannot be interrupted, so its worker is ended. */
  cancel() {
    this.#waiting = [];
    for (const worker of this.#busy) worker.terminate();
    this.#busy.clear();
  }

  #fail() {
    this.cancel();
    this.#listener.failed();
  }

  #start() {
    const worker = new Worker(this.#address);
    worker.onerror = worker.onmessageerror = () => this.#fail();
    worker.postMessage(this.#module);
    return worker;
  }

  #handOut() {
    for (const { id, request } of this.#waiting.splice(0, this.size - this.#busy.size)) {
      const worker = this.#idle.pop() ?? this.#start();
      this.#busy.add(worker);
      worker.onmessage = ({ data }) => {
        if (!this.#busy.delete(worker)) return;
        this.#idle.push(worker);
        this.#handOut();
        this.#listener.replied(id, data);
      };
      worker.postMessage(request);
    }
  }
}
