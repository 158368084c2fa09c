// A link is the experiment, and the address bar holds it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { runNatively } from "../cli/program.mjs";
import { browser, onEachDevice } from "./devices.mjs";
import { onSite } from "./exchange.mjs";
import { pageUrl, visit, withoutFrames } from "./page.mjs";

const paused = "preset=masks-fig4&step=2000";

/** Shares what is on screen, has a fresh profile and the command line verify it, and gives the link. */
async function passOn(sender, open) {
  const link = await sender.share();
  const receiver = await open(link);
  await receiver.control("verification", "Verified");
  const [sent, received] = [await sender.state(), await receiver.state()];
  assert.deepEqual([received.step, received.check, received.metrics], [sent.step, sent.check, sent.metrics]);
  assert.equal(runNatively(link).verified, true);
  return link;
}

onEachDevice("a link brings back the same bits after a new size, a restart and a dragged slider", async (open) => {
  const tab = await open(paused);
  await tab.showSettings();
  await tab.type("field:units", "5");
  await tab.press("restart");
  await tab.type("field:step", "700");
  await tab.drag("slider:rate", 0.5, 0.3);
  assert.match(await passOn(tab, open), /^#v=1&check=\w{16}&preset=masks-fig4&rate=[\d.]+&units=5&step=700$/);
});

onEachDevice("a change in mid-run is in the link, and on the timeline, where it can be removed", async (open) => {
  const tab = await open(paused);
  await tab.showSettings();
  await tab.press("from-here");
  await tab.type("field:rate", "0,01");
  await tab.type("field:step", "3000");
  assert.match(await passOn(tab, open), /at2000\.rate=0\.01&step=3000/);
  for (const name of ["close", "marker:2000", "remove:at2000.rate"]) await tab.press(name);
  await tab.address(/check=\w+&preset=masks-fig4&step=3000$/);
});

onEachDevice("a link shared at epoch 50 opens at epoch 50, and stays there", async (open) => {
  const tab = await open("preset=experts-fig4&step=0");
  await tab.type("field:step", "50");
  const receiver = await open(await passOn(tab, open));
  await receiver.control("verification", "Verified");
  await receiver.page.waitForTimeout(200);
  assert.equal((await receiver.control("field:step")).value, "50");
});

onEachDevice(
  "a second link opens in the same tab, and a bad one is refused by name and loses nothing",
  async (open) => {
    const tab = await open(paused);
    await tab.page.goto(`${pageUrl}#preset=masks-fig2&step=300`);
    await tab.address(/check=.*masks-fig2/);
    await tab.page.goto(`${pageUrl}#preset=masks-fig2&betta=2`);
    await tab.notice(/betta/);
    assert.equal((await tab.state()).step, 300);
    await tab.page.waitForTimeout(300);
    assert.match(tab.page.url(), /betta=2$/);
    await assert.rejects(tab.open("preset=masks-fig2&side=99"), /side/);
  },
);

onEachDevice("Undo takes back three edits in turn, a drag being one, and Redo brings one back", async (open) => {
  const tab = await open(paused);
  const isAt = (link) => tab.until((link) => window.lateral.state().link === link && location.hash === link, link);
  await tab.showSettings();
  const links = [await tab.address(/check=/)];
  await tab.drag("slider:rate", 0.5, 0.2);
  links.push(await tab.address(/check=.*rate=/));
  await tab.type("field:units", "9");
  links.push(await tab.address(/check=.*units=9/));
  await tab.press("new-seed");
  await tab.address(/check=.*seed=2/);

  await tab.keys("Control+z");
  await isAt(links[2]);
  await tab.keys("Control+z");
  await isAt(links[1]);
  if (!(await tab.names()).includes("undo")) await tab.press("menu");
  await tab.press("undo");
  await isAt(links[0]);
  await tab.keys("Control+Shift+Z");
  await isAt(links[1]);
});

onEachDevice("a rate typed into the link with a point or a comma shows in its control", async (open) => {
  const tab = await open("preset=experts-fig4&rate=0.05&step=100");
  await tab.showSettings();
  await tab.control("field:rate", "0.05");
  await tab.page.goto(`${pageUrl}#preset=experts-fig4&rate=0,03&step=100`);
  await tab.control("field:rate", "0.03");
  assert.equal(await tab.address(/check=.*rate=0\.03/), runNatively("preset=experts-fig4&rate=0.03&step=100").link);
});

onEachDevice("offline, runs, batches and lessons work, and no request is made", async (open) => {
  const requests = [];
  const prepare = (page) => withoutFrames(page.on("request", (request) => requests.push(request.url())));
  const tab = await open(paused, { offline: true, prepare });
  const link = "preset=experts-compare&epochs=20";
  assert.equal((await tab.open(link)).check, runNatively(link).check);
  await tab.open(`${link}&seeds=4`);
  await tab.batchDone();
  await tab.press("lessons");
  await tab.press("lesson=tour");
  await tab.page.getByText("1 of 3").waitFor();
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("blob:")),
    [pageUrl],
  );
});

test("a page on a public host shares its own address, and cautions if it has left a query out", async () => {
  const tab = await visit(browser, paused, { ...onSite, url: `${onSite.url}?from=mail` });
  assert.match(await tab.share(), /^https:\/\/course\.example\/lab\/#v=1&check=/);
  await tab.control("caution:query");
  await tab.page.goto(`${onSite.url}#${paused}`);
  await tab.until(() => window.lateral);
  await tab.share();
  assert.ok(!(await tab.names()).includes("caution:query"));
  await tab.close();
});

test("the page is at most 1 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(pageUrl))).length <= 1e6);
});
