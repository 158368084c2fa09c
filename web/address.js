import { HistoryWriter } from "./history_writer.js";
import { isEmbedded } from "./location.js";

/** The shortest time between two small updates of the address bar, in milliseconds. */
const minWriteInterval = { paused: 100, playing: 1000 };

/**
 * Where an entry lies in the browser's history.
 *
 * A dialog adds an entry, called a spare, so that Back can close the dialog. Removing an entry is asynchronous and
 * would race with the user, so a spare stays when its dialog is closed by other means. The next dialog or large move
 * reuses it, and a Back that leaves it with no dialog to close goes back once more.
 * @typedef {object} Position
 * @property {number} depth The number of Lateral's entries that come before this one.
 * @property {boolean} [isSpare]
 * @property {string} [previous] How the entry before this one was left, which may be later than its last write.
 */

/**
 * What history.state holds. `entry` is Page.historyEntry(). An entry whose link was refused has none.
 * @typedef {Position & {entry?: string}} HistoryState
 */

/**
 * Keeps the experiment's link in the address bar, and opens links that are entered there. Back crosses large moves and
 * closes dialogs. An embed writes nothing, because its history is that of the page around it.
 */
export class AddressBar {
  /** While the pointer is down, an edit may not be finished, so nothing is written. */
  isPointerDown = false;
  #page;
  #linkInBar;
  #refresh;
  #writer = new HistoryWriter();
  #timer = 0;
  /** @type {Position} */
  #position;
  /** A link that was refused stays in the bar until the next edit, so that the user can correct it. */
  #isRefused = false;
  /** The program's counters when the bar was last brought up to date. */
  #written = { revision: -1, edits: 0, largeMoves: 0 };
  /** The latest history entry from before any large move that is yet to be written. */
  #latest = { entry: "", edits: -1 };

  /**
   * Opens the page's link, or brings back what the tab held before a reload.
   * @param {import("lateral-core").Page} page
   * @param {() => string} linkInBar
   * @param {() => void} refresh
   */
  constructor(page, linkInBar, refresh) {
    this.#page = page;
    this.#linkInBar = linkInBar;
    this.#refresh = refresh;
    const { entry, ...position } = stateOf(history.state) ?? { depth: 0 };
    this.#position = position;
    // A browser reloads the address that it held when the reload began, which Lateral may have replaced since.
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isOpened = page.startTab(linkInBar(), entry !== undefined && load?.type === "reload");
    // Back from another page may arrive at an entry whose address is only a placeholder for the user's data.
    this.#finishArrival(isOpened || (entry !== undefined && page.returnTo(entry)));
    addEventListener("popstate", ({ state }) => {
      this.#arriveAt(stateOf(state));
      refresh();
    });
  }

  /** The link in the bar, or "" if it was refused, so that a reload refuses it again. */
  acceptedLink() {
    return this.#isRefused ? "" : this.#linkInBar();
  }

  /** Call this after a change that the user did not make, so that it does not add an entry. */
  addNoEntry() {
    this.#written.largeMoves = this.#page.largeMoves();
  }

  /** Call this after the program has worked. */
  update() {
    const page = this.#page;
    const needsSpare = !isEmbedded() && !this.#position.isSpare && this.#hasDialog();
    if (this.isPointerDown || (page.revision() === this.#written.revision && !needsSpare)) return;
    const edits = page.editCount();
    const hasMoved = page.largeMoves() !== this.#written.largeMoves;
    const isEdited = hasMoved || edits !== this.#written.edits;
    this.#isRefused &&= !isEdited;
    if (!hasMoved && edits !== this.#latest.edits) this.#latest = { entry: page.historyEntry(), edits };

    const isUrgent = hasMoved || needsSpare || this.#mustLeaveBar();
    // Until the runs reach their step the new link has no check, so it must not replace one that may have a check.
    const lacksCheck = !page.reachedStep() && !page.playing();
    // An entry is slow to make from the user's data, and the address would stay the same.
    const isSlow = page.playing() && page.holdsData();
    if (!isUrgent && !isEdited && (lacksCheck || isSlow)) return;

    clearTimeout(this.#timer);
    const interval = page.playing() && !isEdited ? minWriteInterval.playing : minWriteInterval.paused;
    const wait = this.#writer.timeToWait(isUrgent ? 0 : interval);
    if (wait > 0) this.#timer = setTimeout(() => this.#refresh(), wait);
    else if (!this.#write(hasMoved, needsSpare) || (hasMoved && needsSpare)) this.update();
  }

  /** Whether a link that has just arrived in the bar may hold someone's data or answers. */
  #mustLeaveBar() {
    return this.#written.revision < 0 && (this.#page.holdsData() || this.#page.isReadingHandIn());
  }

  #hasDialog() {
    return this.#page.hasDialog() || document.querySelector("dialog[open]") !== null;
  }

  /**
   * Brings the current entry up to date, or adds one. Returns false if the browser refused.
   * @param {boolean} hasMoved
   * @param {boolean} needsSpare
   */
  #write(hasMoved, needsSpare) {
    const page = this.#page;
    const { depth, isSpare } = this.#position;
    let position = this.#position;
    if (hasMoved) position = { depth: isSpare ? depth : depth + 1, previous: this.#latest.entry };
    else if (needsSpare) position = { depth: depth + 1, isSpare: true };

    const entry = page.historyEntry();
    const state = { ...position, entry: this.#isRefused ? undefined : entry };
    const url = this.#isRefused ? location.href : `${location.href.split("#")[0]}#${page.address()}`;
    const isNeeded =
      !isEmbedded() && (url !== location.href || JSON.stringify(state) !== JSON.stringify(history.state));
    if (isNeeded && !this.#writer.write(position.depth > depth ? "pushState" : "replaceState", state, url))
      return false;

    this.#position = position;
    this.#written = { revision: page.revision(), edits: page.editCount(), largeMoves: page.largeMoves() };
    this.#latest = { entry, edits: this.#written.edits };
    document.title = page.title();
    return true;
  }

  /** @param {HistoryState | undefined} state It is absent if a link was entered in the bar. */
  #arriveAt(state) {
    const page = this.#page;
    const left = this.#position;
    const hadDialog = this.#hasDialog();
    if (hadDialog) this.#closeDialogs();
    const { entry, ...position } = state ?? { depth: left.depth + 1 };
    this.#position = position;
    const steps = position.depth - left.depth;

    // A spare and the entry before it stand for the same experiment.
    if ((steps === -1 && left.isSpare) || (steps === 1 && position.isSpare)) {
      this.#write(false, false);
      if (steps === -1 && !hadDialog) history.back();
      return;
    }
    // After Forward, this entry's copy of the one before it is out of date. The entry that was just left may be too,
    // because its last edits may not have been written.
    if (steps > 0) position.previous = steps === 1 ? page.historyEntry() : undefined;
    const target = entry && steps === -1 ? (left.previous ?? entry) : entry;
    const link = this.#linkInBar();
    this.#finishArrival(target ? page.returnTo(target) : link === "" || page.openLink(link));
  }

  #closeDialogs() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#page.closeDialog();
    this.#page.layOut();
  }

  /** @param {boolean} isAccepted */
  #finishArrival(isAccepted) {
    const page = this.#page;
    this.#isRefused = !isAccepted;
    this.#written = { revision: -1, edits: page.editCount(), largeMoves: page.largeMoves() };
    this.#latest.edits = -1;
    document.title = page.title();
    if (this.#mustLeaveBar()) this.#write(false, false);
  }
}

/**
 * @param {any} state
 * @returns {HistoryState | undefined} It is absent unless Lateral wrote the state.
 */
function stateOf(state) {
  return Number.isInteger(state?.depth) && !isEmbedded() ? state : undefined;
}
