import { nextTask, nextWorkSlice } from "./loop.js";

/**
 * Makes `window.lateral`, through which scripts open links and read results.
 * @param {import("lateral-core").Page} page
 * @param {() => void} wake
 * @param {() => void} afterChange It is called straight after a script has opened a link or performed an action.
 */
export function scriptInterface(page, wake, afterChange) {
  /** @param {string} link */
  async function run(link) {
    const refusal = page.openForScript(String(link));
    if (refusal) throw new Error(refusal);
    afterChange();
    wake();
    while (!page.reachedStep()) await nextWorkSlice();
    page.beginReport();
    let report;
    while (!(report = page.continueReport())) await nextTask();
    return JSON.parse(report);
  }

  /** @type {Promise<unknown>} */
  let previousCall = Promise.resolve();
  return {
    /**
     * Opens a link, and resolves to the report once the link's step is reached. Calls are handled one after another.
     * @param {string} link
     */
    open(link) {
      const result = previousCall.then(() => run(link));
      previousCall = result.catch(() => {});
      return result;
    },

    /**
     * Performs the action with this name, and resolves when the figures are up to date.
     * @param {string} action
     * @param {string} argument
     */
    async act(action, argument = "") {
      page.act(String(action), String(argument));
      afterChange();
      wake();
      while (page.hasPendingFigures()) await nextWorkSlice();
    },

    /** Returns the report for the current step. */
    state: () => JSON.parse(page.report()),

    /** Returns the controls on the screen, with their names and positions. */
    controls() {
      page.layOut();
      wake();
      return page.controls();
    },
  };
}
