// A browser that limits writes to its history loses nothing.
import assert from "node:assert/strict";
import { onLaptop } from "./devices.mjs";
import { withScript } from "./exchange.mjs";

const paused = "preset=masks-fig4&figures=masks&step=10";

/** Like WebKit, it throws once the history has been written to 100 times in 30 seconds. */
function limitHistoryWrites() {
  window.writeTimes = [];
  window.refusedWrites = 0;
  for (const method of ["pushState", "replaceState"]) {
    const write = history[method].bind(history);
    history[method] = (...details) => {
      if (window.writeTimes.filter((time) => performance.now() - time < 30_000).length >= 100) {
        window.refusedWrites++;
        throw new DOMException("Too many writes", "SecurityError");
      }
      window.writeTimes.push(performance.now());
      write(...details);
    };
  }
}

onLaptop("fast typing and many moves stay under WebKit's limit on history writes", async (open) => {
  const tab = await open("lesson=reconstruction", withScript(limitHistoryWrites));
  const text = "Sixteen letters ".repeat(8);
  await (await tab.answerBox()).pressSequentially(text);
  await tab.page.focus("canvas");
  for (let moves = 0; moves < 55; moves++) await tab.keys("]", "[");
  await tab.keys("n");
  await tab.address(/seed=2/);
  assert.equal(await tab.page.evaluate(() => window.refusedWrites), 0);
  await tab.reload();
  assert.equal(await tab.answer(), text);
});

onLaptop("a write to the history that throws is tried again, and a reload before then loses nothing", async (open) => {
  const tab = await open(paused, withScript(limitHistoryWrites));
  const editWhileRefused = async () => {
    await tab.address(/check=/);
    await tab.page.evaluate(() => (window.writeTimes = Array(100).fill(performance.now())));
    await tab.keys("n");
    await tab.until(() => window.refusedWrites > 0);
  };
  await editWhileRefused();
  assert.doesNotMatch(tab.page.url(), /seed=2/);
  await tab.reload();
  await tab.address(/seed=2/);
  await editWhileRefused();
  await tab.page.evaluate(() => (window.writeTimes = []));
  await tab.address(/seed=3/);
});
