import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { onSite } from "./exchange.mjs";
import { launch, pageUrl, runNatively, visit } from "./page.mjs";

const browser = await launch();
after(() => browser.close());

const paused = "preset=masks-fig4&step=2000";
const small = { viewport: { width: 320, height: 240 } };

test("a link shared after dragging a slider is verified by the command line and by another profile", async () => {
  const tab = await visit(browser, paused);
  await tab.drag("slider:rate", 0.5, 0.3);
  const link = await tab.share();
  await tab.close();
  assert.match(link, /^#v=1&check=\w{16}&preset=masks-fig4&rate=[\d.]+&step=2000$/);
  assert.equal(runNatively(link).verified, true);

  const receiver = await visit(browser, link, small);
  await receiver.control("verification", "Verified");
  await receiver.close();
});

test("a page on a public host shares its own address, without the query", async () => {
  const tab = await visit(browser, paused, { ...onSite, url: `${onSite.url}?from=mail` });
  assert.match(await tab.share(), /^https:\/\/course\.example\/lab\/#v=1&check=/);
  await tab.close();
});

test("Back and Forward undo and redo, and a drag is one entry", async () => {
  const tab = await visit(browser, paused);
  const first = await tab.address(/check=/);
  await tab.drag("slider:rate", 0.5, 0.2);
  const second = await tab.address(/check=.*rate=/);
  await tab.type("field:seed", "7");
  await tab.address(/check=.*seed=7/);

  await tab.page.goBack();
  await tab.control("field:seed", "1");
  assert.equal(await tab.address(/./), second);
  await tab.click("undo");
  await tab.until((link) => window.lateral.state().link === link, first);
  await tab.page.goForward();
  await tab.until((link) => window.lateral.state().link === link, second);
  await tab.close();
});

test("a link pasted into the bar opens, and a bad one is refused by name and loses nothing", async () => {
  const tab = await visit(browser, paused, small);
  await tab.page.goto(`${pageUrl}#preset=masks-fig2&step=300`);
  await tab.address(/check=.*masks-fig2/);
  await tab.page.goto(`${pageUrl}#preset=masks-fig2&betta=2`);
  assert.match((await tab.control("notice")).value, /betta/);
  assert.equal((await tab.state()).step, 300);
  await tab.page.waitForTimeout(300);
  assert.match(tab.page.url(), /betta=2$/);
  await assert.rejects(tab.open("preset=masks-fig2&side=99"), /side/);
  await tab.close();
});

test("scripts and batches need no network and no animation frame", async () => {
  const requests = [];
  const tab = await visit(browser, paused, {
    ...small,
    offline: true,
    async prepare(page) {
      page.on("request", (request) => requests.push(request.url()));
      await page.addInitScript(() => (window.requestAnimationFrame = () => 1));
    },
  });
  const link = "preset=experts-compare&epochs=20";
  assert.equal((await tab.open(link)).check, runNatively(link).check);
  await tab.open(`${link}&seeds=4`);
  await tab.batchDone();
  await tab.close();
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("blob:")),
    [pageUrl],
  );
});

test("the page is at most 1 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(pageUrl))).length <= 1e6);
});
