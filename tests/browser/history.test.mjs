// Undo is Lateral's own, and the browser's Back crosses only large moves and closes dialogs.
import assert from "node:assert/strict";
import { onLaptop } from "./devices.mjs";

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

onLaptop("a reload keeps an edit that had not reached the address when the reload began", async (open) => {
  const tab = await open(paused);
  await tab.keys("n");
  const olderAddress = await tab.address(/seed=2/);
  await tab.keys("n");
  await tab.address(/seed=3/);
  await tab.page.addInitScript((address) => history.replaceState(history.state, "", address), olderAddress);
  await tab.reload();
  await tab.address(/seed=3/);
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
