// What a screen reader gets, and what someone who asks for less motion does.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { json } from "../cli/program.mjs";
import { browser, onEachDevice, onLaptop, phone } from "./devices.mjs";
import { withScript } from "./exchange.mjs";
import { visit } from "./page.mjs";

async function openTextVersion({ page }) {
  await page.getByText("Text version").press("Enter");
  await page.getByRole("heading", { name: "Settings" }).waitFor();
}

async function violations({ page }) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const found = await page.evaluate(async () => (await window.axe.run()).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

onEachDevice("a screen reader can set a parameter, hear the result and read a figure's values", async (open) => {
  const tab = await open("preset=masks-fig2&steps=400&step=400");
  const { page } = tab;
  await openTextVersion(tab);
  await page.getByLabel("Units M").fill("2");
  await page.keyboard.press("Enter");
  await page.getByLabel("Lateral weights V").selectOption("Off");
  await tab.address(/check=.*lateral=off.*units=2/);
  assert.equal(await page.evaluate(() => document.activeElement.closest("#outline") !== null), true);

  const { metrics } = await tab.state();
  await page
    .getByRole("status")
    .getByText(`Step 400 of 400. Error ${Number(metrics.error.toPrecision(3))}`)
    .waitFor();
  await page.getByText("Values", { exact: true }).first().press("Enter");
  await page.getByRole("table", { name: /Masks.*2/ }).waitFor();
  assert.equal(await page.getByRole("table").first().getByRole("cell").count(), 100);

  await page.getByLabel("Units M").fill("0");
  await page.getByLabel("Units M").press("Enter");
  await page.getByRole("status").getByText('units cannot be "0"').waitFor();
});

onEachDevice("a symbol is named and explained, and so is the goal of the experiment", async (open) => {
  const tab = await open("preset=experts-fig4&step=0");
  await openTextVersion(tab);
  await tab.page.getByRole("textbox", { name: "Kernel sharpness ζ", description: /sharing fades/ }).waitFor();
  const { caption } = json(["presets"]).find(({ key }) => key === "experts-fig4");
  await tab.page.getByText(caption).waitFor();
});

onEachDevice("the screen's own controls are spoken as the keyboard reaches them, in dialogs too", async (open) => {
  const tab = await open("preset=masks-fig4&step=500");
  const spoken = () => tab.page.textContent("#focus");
  await tab.tabTo("share");
  assert.equal(await spoken(), "Share, button");
  await tab.keys("Enter");
  assert.match(await spoken(), /Others cannot reach this copy/);
  await tab.tabTo("share-from=start");
  assert.equal(await spoken(), "Playing from the start, toggle, off");
  await tab.keys("Enter");
  assert.equal(await spoken(), "Playing from the start, toggle, on");
});

onEachDevice("the status keeps quiet while a run plays", async (open) => {
  const tab = await open("preset=masks-fig4");
  const status = tab.page.locator("#status");
  await status.getByText("Playing.").waitFor();
  const { step } = await tab.state();
  await tab.until((step) => window.lateral.state().step > step + 100, step);
  assert.equal(await status.textContent(), "Playing.");
});

onEachDevice("axe-core finds no violation", async (open) => {
  for (const link of ["lesson=pca", "lesson=divide&theme=dark&preset=experts-fig3&step=0"]) {
    const tab = await open(link);
    await tab.press("field:step");
    assert.deepEqual(await violations(tab), []);
  }
  const tab = await open("preset=experts-compare&note=Why?&at50.rate=0.2&step=99");
  await tab.control("play");
  assert.deepEqual(await violations(tab), []);
  await openTextVersion(tab);
  await tab.page.getByText("Values", { exact: true }).nth(1).press("Enter");
  await tab.page.getByRole("table").first().waitFor();
  assert.deepEqual(await violations(tab), []);
});

onLaptop("axe-core finds no violation in the warnings about storage, length and copying", async (open) => {
  const forbidAll = () => {
    Storage.prototype.setItem = navigator.clipboard.writeText = () => {
      throw new Error("Forbidden");
    };
    document.execCommand = () => false;
  };
  const tab = await open("preset=masks-fig4&step=0&note=Why", withScript(forbidAll));
  await tab.writeAnswer("Because");
  await tab.writeAnswer("x".repeat(20_001));
  await tab.page.getByText("does not fit").waitFor();
  assert.deepEqual(await violations(tab), []);
  await tab.press("share");
  await tab.page.getByRole("dialog").waitFor();
  assert.deepEqual(await violations(tab), []);
});

test("with reduced motion nothing plays or glides until it is asked to", async () => {
  const tab = await visit(browser, "", { ...phone, deviceScaleFactor: 1, reducedMotion: "reduce" });
  const staysAtStart = async () => {
    await tab.page.waitForTimeout(400);
    assert.equal((await tab.state()).step, 0);
  };
  await staysAtStart();
  await tab.page.evaluate(() => (location.hash = "preset=masks-fig4&seed=2"));
  await staysAtStart();

  const before = await tab.control("figure:masks");
  await tab.scroll(before.pane, 120);
  const { y } = await tab.control("figure:masks");
  await tab.page.waitForTimeout(300);
  assert.ok(y < before.y - 50);
  assert.equal((await tab.control("figure:masks")).y, y);

  await tab.press("lessons");
  await tab.press("lesson=tour");
  await staysAtStart();
  await tab.press("play");
  await tab.until(() => window.lateral.state().step > 0);
  await tab.close();
});
