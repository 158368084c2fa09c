import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { launch, visit, withoutFrames } from "./page.mjs";

const browser = await launch();
after(() => browser.close());

async function openTextVersion(link, options) {
  const tab = await visit(browser, link, { prepare: withoutFrames, ...options });
  await tab.page.getByText("Text version").press("Enter");
  await tab.page.getByRole("heading", { name: "Settings" }).waitFor();
  return tab;
}

async function violations({ page }) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const found = await page.evaluate(async () => (await window.axe.run()).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("a screen reader can set a parameter, hear the result and read a figure's values", async () => {
  const tab = await openTextVersion("preset=masks-fig2&steps=400&step=400");
  const { page } = tab;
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
  await tab.close();
});

test("the status keeps quiet while a run plays", async () => {
  const tab = await visit(browser, "preset=masks-fig4", { prepare: withoutFrames });
  const status = tab.page.locator("#status");
  await status.getByText("Playing.").waitFor();
  const { step } = await tab.state();
  await tab.until((step) => window.lateral.state().step > step + 300, step);
  assert.equal(await status.textContent(), "Playing.");
  await tab.close();
});

for (const [name, options] of Object.entries({
  "a laptop": {},
  "a phone": { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
})) {
  test(`axe-core finds no violation on ${name}`, async () => {
    for (const link of [
      "preset=experts-compare&note=Why?&at50.rate=0.2&step=99",
      "lesson=pca",
      "lesson=divide&theme=dark&preset=experts-fig3&step=0",
    ]) {
      const closed = await visit(browser, link, options);
      await closed.control("play");
      assert.deepEqual(await violations(closed), []);
      await closed.close();
    }
    const open = await openTextVersion("preset=experts-compare&note=Why?&at50.rate=0.2&step=99", options);
    await open.page.getByText("Values", { exact: true }).nth(1).press("Enter");
    await open.page.getByRole("table").first().waitFor();
    assert.deepEqual(await violations(open), []);
    await open.close();
  });
}
