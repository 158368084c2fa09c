// Playwright keeps every tab visible, so this uses Puppeteer.
import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { runNatively } from "../cli/program.mjs";
import { onEachDevice } from "./devices.mjs";
import { chromiumFlags, pageUrl, pathOf } from "./page.mjs";

const browser = await puppeteer.launch({
  executablePath: pathOf("chromium"),
  args: [...chromiumFlags, "--no-sandbox"],
  ignoreDefaultArgs: [
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
  ],
});
after(() => browser.close());

onEachDevice("in a hidden tab, a long seek and a batch go on to their ends", async (open, { viewport, ...screen }) => {
  const page = await browser.newPage();
  await page.setViewport({ ...viewport, ...screen });
  await page.goto(`${pageUrl}#preset=masks-fig4&step=0&figures=masks`);
  await page.waitForFunction(() => window.lateral);
  const front = await browser.newPage();
  await front.bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 50 });

  const link = "preset=masks-fig4&steps=60000&step=60000&seeds=4";
  const [{ check }, title, hidden] = await page.evaluate(async (link) => {
    const report = await window.lateral.open(link);
    await window.lateral.act("pause");
    const spread = window.lateral.controls().find(({ name }) => name === "figure:spread");
    return [report, spread.value, document.hidden];
  }, link);
  assert.equal(check, runNatively(link).check);
  assert.match(title, /median .* 0 diverged/);
  assert.ok(hidden);
  await Promise.all([page.close(), front.close()]);
});
