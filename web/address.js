/** The least time between writes, in milliseconds: browsers drop those that come too fast. */
const gaps = { still: 100, playing: 1000 };

/** Browsers refuse addresses of over 1 MB. A longer link is kept in the history entry, behind a fragment that says so. */
const longestAddress = 2 ** 20;
const standIn = "#this-link-is-too-long-for-an-address-so-use-Share";

/** Keeps the address bar on the experiment, with a history entry for each edit, and opens links that arrive there. */
export class Address {
  /** An embedded page's entries would land in its host's history. */
  ownsHistory = window.top === window;
  /** While the pointer is down an edit is not over, and nothing is written. */
  held = false;
  /** How many of this visit's entries lie behind the present one. */
  #depth = history.state?.depth ?? 0;
  #deepest = this.#depth;
  #commits = 0;
  /** A link that was refused stays in the bar, to be mended, until the next edit. */
  #refused = false;
  #writtenAt = -Infinity;
  #timer = 0;
  /** @type {import("lateral-core").Page | undefined} */
  #page;
  #saved;
  /** The program's revision when the bar was last brought up to date. */
  #revision = -1;

  /** @param {string} saved The link that a saved page holds, for when the bar has none. */
  constructor(saved) {
    this.#saved = saved;
  }

  /**
   * @param {import("lateral-core").Page} page
   * @param {() => void} wake
   */
  attach(page, wake) {
    this.#page = page;
    const visit = () => {
      const link = linkInBar() || this.#saved;
      this.#refused = link !== "" && !page.visit(link);
      this.#commits = page.commits();
      document.title = page.title();
      wake();
    };
    addEventListener("popstate", ({ state }) => {
      // An entry with no state is a link that was pasted into the bar.
      this.#depth = state?.depth ?? (this.#deepest = this.#depth + 1);
      this.#deepest = Math.max(this.#deepest, this.#depth);
      visit();
    });
    visit();
  }

  /** @param {number} by */
  canGo(by) {
    return this.#depth + by >= 0 && this.#depth + by <= this.#deepest;
  }

  /** @param {number} by */
  go(by) {
    if (this.canGo(by)) history.go(by);
  }

  follow() {
    const page = this.#page;
    if (!page || this.held || page.revision() === this.#revision) return;
    clearTimeout(this.#timer);
    const edited = page.commits() !== this.#commits;
    this.#refused &&= !edited;
    if (this.#refused) return;
    const wait = this.#writtenAt + (page.playing() && !edited ? gaps.playing : gaps.still) - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.follow(), wait);
      return;
    }
    // Until the runs arrive the link has no check, and the one in the bar may.
    if (!edited && !page.arrived() && !page.playing()) return;
    // A long link takes long to write, so it waits for the run to stop.
    if (!edited && page.playing() && location.hash === standIn) return;
    const fragment = `#${page.link()}`;
    this.#revision = page.revision();
    this.#commits = page.commits();
    if (fragment === linkInBar() && history.state) return;
    this.#writtenAt = performance.now();
    const base = location.href.split("#")[0];
    const link = base.length + fragment.length > longestAddress ? fragment : undefined;
    const url = base + (link ? standIn : fragment);
    if (edited && this.ownsHistory) history.pushState({ depth: (this.#deepest = ++this.#depth), link }, "", url);
    else history.replaceState({ depth: this.#depth, link }, "", url);
    document.title = page.title();
  }
}

/** @returns {string} */
function linkInBar() {
  return history.state?.link ?? location.hash;
}

/** Where others can open this page, or "" if they cannot. */
export function publicAddress() {
  const local = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return /^https?:$/.test(location.protocol) && !local ? location.origin + location.pathname : "";
}
