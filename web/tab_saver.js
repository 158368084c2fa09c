/** The milliseconds from a change to its saving. While a run plays, every frame is a change. */
const saveDelay = { paused: 200, playing: 2000 };

/** Saves what a reload must bring back: soon after each change, and at once when the page may be about to go. */
export class TabSaver {
  #page;
  #currentAddress;
  #wake;
  #timer = 0;
  #saved = { revision: -1, address: "" };

  /**
   * @param {import("lateral-core").Page} page
   * @param {() => string} currentAddress
   * @param {() => void} wake
   */
  constructor(page, currentAddress, wake) {
    this.#page = page;
    this.#currentAddress = currentAddress;
    this.#wake = wake;
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
  }

  /** Call this after the program has worked. */
  scheduleSave() {
    if (this.#timer || this.#isSaved()) return;
    this.#timer = setTimeout(() => this.#save(), this.#page.playing() ? saveDelay.playing : saveDelay.paused);
  }

  #isSaved() {
    return this.#saved.revision === this.#page.revision() && this.#saved.address === this.#currentAddress();
  }

  #save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#saved = { revision: this.#page.revision(), address: this.#currentAddress() };
    this.#page.saveTab(this.#saved.address);
    // If there was no room, there is now a notice to draw.
    if (!this.#isSaved()) this.#wake();
  }
}
