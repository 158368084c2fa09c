// One tap does one thing, although the canvas and the worksheet replace each other's buttons under the finger.
import assert from "node:assert/strict";
import { onSmallPhone } from "./devices.mjs";

/** Taps some times, a tenth of a second apart by the events' own clock, however slow this machine is. */
async function tapAt(tab, [x, y], times) {
  const start = Date.now() / 1000;
  for (let tap = 0; tap < times; tap++) {
    const timestamp = start + tap / 10;
    await tab.devtools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await tab.devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  }
}

async function centreOf(tab, selector) {
  await tab.control("play");
  const { x, y, width, height } = await tab.page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

onSmallPhone("a tap that closes a dialog does not click what appears under it", async (open) => {
  const tab = await open("lesson=reconstruction");
  const answerBox = await tab.answerBox();
  await answerBox.scrollIntoViewIfNeeded();
  const point = await centreOf(tab, "#written");
  await tab.page.evaluate(() => addEventListener("click", ({ target }) => (window.clicked ??= target.id)));
  await tab.press("lessons");
  await tab.page.locator("#worksheet").waitFor({ state: "hidden" });
  await tapAt(tab, [4, point[1]], 1);
  await answerBox.waitFor();
  // A tap that is meant to click comes last, so any earlier click has arrived by then.
  await tab.pressElement("#written");
  assert.equal(await tab.until(() => window.clicked !== undefined && [window.clicked]).then(([id]) => id), "written");
});

onSmallPhone("a double tap on Next makes one move", async (open) => {
  const tab = await open("lesson=reconstruction");
  await tab.pressInWorksheet("Show the answer");
  await tab.page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
  await tapAt(tab, await centreOf(tab, ".next"), 2);
  await tab.until(() => window.clicks === 2);
  await tab.page.getByText("2 of 4").waitFor();
  assert.equal(await tab.page.locator(".answer").count(), 0);
});
