/** The shortest time between writes to the address bar, in milliseconds. Browsers drop writes that come too fast. */
const minWriteInterval = { paused: 100, playing: 1000 };

/**
 * Browsers refuse an address of over 1 MB. A longer link is kept in the history entry, and the bar shows a placeholder.
 */
const maxAddressLength = 2 ** 20;
const placeholderFragment = "#this-link-is-too-long-for-an-address-so-use-Share";

/**
 * Keeps the current link in the address bar, adds a history entry for each edit, and opens links that are entered
 * there.
 */
export class Address {
  /** An embedded page adds no history entries, because they would go into the history of the page around it. */
  ownsHistory = window.top === window;
  /** While the pointer is down, an edit may not be finished, so nothing is written. */
  isPointerDown = false;
  /** The number of Lateral's history entries that come before the current one. */
  #depth = history.state?.depth ?? 0;
  #maxDepth = this.#depth;
  #undoEntriesAdded = 0;
  /** A link that was refused stays in the bar until the next edit, so that the user can correct it. */
  #refused = false;
  #writtenAt = -Infinity;
  #timer = 0;
  /** @type {import("lateral-core").Page | undefined} */
  #page;
  #savedLink;
  /** The program's revision when the bar was last brought up to date. */
  #revision = -1;

  /** @param {string} savedLink The link that a saved page holds. It is opened if the address bar has none. */
  constructor(savedLink) {
    this.#savedLink = savedLink;
  }

  /**
   * @param {import("lateral-core").Page} page
   * @param {() => void} wake
   */
  attach(page, wake) {
    this.#page = page;
    const openLinkInBar = () => {
      const link = linkInBar() || this.#savedLink;
      this.#refused = link !== "" && !page.openLink(link);
      this.#undoEntriesAdded = page.undoEntriesAdded();
      document.title = page.title();
      wake();
    };
    addEventListener("popstate", ({ state }) => {
      // An entry with no state is a link that was pasted into the bar.
      this.#depth = state?.depth ?? (this.#maxDepth = this.#depth + 1);
      this.#maxDepth = Math.max(this.#maxDepth, this.#depth);
      openLinkInBar();
    });
    openLinkInBar();
  }

  /** @param {number} by */
  canGo(by) {
    return this.#depth + by >= 0 && this.#depth + by <= this.#maxDepth;
  }

  /** @param {number} by */
  go(by) {
    if (this.canGo(by)) history.go(by);
  }

  update() {
    const page = this.#page;
    if (!page || this.isPointerDown || page.revision() === this.#revision) return;
    clearTimeout(this.#timer);
    const edited = page.undoEntriesAdded() !== this.#undoEntriesAdded;
    this.#refused &&= !edited;
    if (this.#refused) return;
    const wait =
      this.#writtenAt +
      (page.playing() && !edited ? minWriteInterval.playing : minWriteInterval.paused) -
      performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.update(), wait);
      return;
    }
    // Until the runs reach their step the new link has no check, so it must not replace one that may have a check.
    if (!edited && !page.reachedStep() && !page.playing()) return;
    // A very long link is slow to write, so it is not written while the run plays.
    if (!edited && page.playing() && location.hash === placeholderFragment) return;
    const fragment = `#${page.link()}`;
    this.#revision = page.revision();
    this.#undoEntriesAdded = page.undoEntriesAdded();
    if (fragment === linkInBar() && history.state) return;
    this.#writtenAt = performance.now();
    const base = location.href.split("#")[0];
    const link = base.length + fragment.length > maxAddressLength ? fragment : undefined;
    const url = base + (link ? placeholderFragment : fragment);
    if (edited && this.ownsHistory) history.pushState({ depth: (this.#maxDepth = ++this.#depth), link }, "", url);
    else history.replaceState({ depth: this.#depth, link }, "", url);
    document.title = page.title();
  }
}

/** @returns {string} */
function linkInBar() {
  return history.state?.link ?? location.hash;
}

/** The address at which other people can open this page, or "" if they cannot reach it. */
export function publicAddress() {
  const local = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return /^https?:$/.test(location.protocol) && !local ? location.origin + location.pathname : "";
}
