import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { pageUrl, pathOf, verifyCorpus } from "../browser/page.mjs";
import { visitInWebKit } from "./webkit.mjs";

test("every link in the corpus is verified in Firefox", async (t) => {
  // Firefox has WebGL 2 only on a display.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    headless: false,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 320, height: 240 });
  await page.goto(`${pageUrl}#preset=masks-fig2&step=0`);
  await page.waitForFunction(() => window.lateral);
  await verifyCorpus(page);
});

test("every link in the corpus is verified in WebKit", async (t) => {
  const page = await visitInWebKit(t, `${pageUrl}#preset=masks-fig2&step=0`);
  await page.evaluate(async () => {
    while (!window.lateral) await new Promise((resolve) => setTimeout(resolve, 50));
    window.requestAnimationFrame = () => 0;
  });
  assert.equal(await page.evaluate(() => document.getElementById("message").textContent), "");
  await verifyCorpus(page);
});
