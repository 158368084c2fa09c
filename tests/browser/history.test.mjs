// Undo is Lateral's own, and the browser's Back crosses only large moves and closes dialogs.
import assert from "node:assert/strict";
import { onLaptop } from "./devices.mjs";
import { withScript } from "./exchange.mjs";

const paused = "preset=masks-fig4&figures=masks&step=10";

/** Every tab starts on a blank page, which stands for the course's page. */
async function backLeavesLateral(tab) {
  await tab.back();
  await tab.page.waitForURL("about:blank");
}

async function openDialog(tab, name) {
  await tab.press(name);
  await tab.until(() => history.state?.isSpare);
}

onLaptop("sixty edits are undone and redone across a reload, and one Back leaves the page", async (open) => {
  const tab = await open(paused);
  await tab.keys(...Array(60).fill("n"), "Control+z");
  await tab.reload();
  await tab.link(/seed=60&/);
  await tab.keys("Control+Shift+Z");
  await tab.link(/seed=61&/);
  await tab.keys(...Array(60).fill("Control+z"));
  await tab.link(/^(?!.*seed=)/);
  await backLeavesLateral(tab);
});

onLaptop("Back closes a dialog and changes nothing else", async (open) => {
  const tab = await open("lesson=reconstruction");
  await tab.writeAnswer("Because");
  await openDialog(tab, "share");
  await tab.press("share-page=class");
  await tab.press("field:title");
  await tab.page.keyboard.type("Rates");
  await tab.back();
  await tab.gone("close");
  assert.equal(await tab.page.locator("#entry").count(), 0);
  await tab.page.keyboard.type("n");
  assert.doesNotMatch(await tab.address(/title=Rates/), /seed=/);
  assert.equal(await tab.answer(), "Because");
  await backLeavesLateral(tab);
});

onLaptop("dialogs that were closed leave no Back that does nothing", async (open) => {
  const tab = await open(paused);
  for (const name of ["share", "gallery"]) {
    await openDialog(tab, name);
    await tab.press("close");
  }
  await tab.keys("n");
  await backLeavesLateral(tab);
  await tab.page.goForward();
  await tab.until(() => window.lateral);
  await tab.link(/seed=2/);
});

onLaptop("Back and Forward cross a preset, and find each side as it was left", async (open) => {
  const tab = await open(paused);
  await openDialog(tab, "gallery");
  await tab.press("close");
  await tab.keys("n");
  for (const name of ["gallery", "preset=masks-fig2"]) await tab.press(name);
  await tab.keys(" ", "n", "n");
  await tab.address(/masks-fig2.*seed=3/);
  await tab.back();
  await tab.address(/masks-fig4.*seed=2/);
  await tab.keys("n", "n", "n");
  await tab.page.goForward();
  await tab.link(/masks-fig2.*seed=3/);
  await tab.back();
  await tab.address(/masks-fig4.*seed=5/);
  await backLeavesLateral(tab);
});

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
