import { nextTurn, nextWork } from "./loop.js";

/**
 * Makes `window.lateral`, through which scripts open links and read results.
 * @param {import("lateral-core").Page} page
 * @param {() => void} wake
 */
export function scriptInterface(page, wake) {
  /** @param {string} link */
  async function run(link) {
    const refusal = page.open(String(link));
    if (refusal) throw new Error(refusal);
    wake();
    while (!page.arrived()) await nextWork();
    page.beginReport();
    let report;
    while (!(report = page.continueReport())) await nextTurn();
    return JSON.parse(report);
  }

  /** @type {Promise<unknown>} */
  let earlier = Promise.resolve();
  return {
    /**
     * Resolves to the report once the link's step is reached. Calls take turns.
     * @param {string} link
     */
    open(link) {
      const result = earlier.then(() => run(link));
      earlier = result.catch(() => {});
      return result;
    },

    /**
     * Does a named action, and resolves when its figures are made.
     * @param {string} action
     * @param {string} argument
     */
    async act(action, argument = "") {
      page.act(String(action), String(argument));
      wake();
      while (page.drawing()) await nextWork();
    },

    /** The report for the present moment. */
    state: () => JSON.parse(page.report()),

    /** The controls on the screen, with their names and places. */
    controls() {
      page.layOut();
      wake();
      return page.controls();
    },
  };
}
