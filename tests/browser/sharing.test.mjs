import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { runNatively } from "../cli/program.mjs";
import { browser } from "./devices.mjs";
import { download, markup, onSite, pixelsOf, prepareClass, write } from "./exchange.mjs";
import { visit } from "./page.mjs";

const paused = "preset=masks-fig4&figures=masks&step=500";

/** Opens a file with no network, and fails if it asks for anything else. */
function offline(path) {
  const url = pathToFileURL(path).href;
  const prepare = (page) => page.on("request", (request) => assert.match(request.url(), /^(file|blob|data):/));
  return visit(browser, "", { url, offline: true, prepare });
}

describe("a teacher's experiment", async () => {
  const teacher = await visit(browser, paused, onSite);
  after(() => teacher.close());
  const link = await prepareClass(teacher);
  const { check } = runNatively(link);

  /** It takes a page or a frame. */
  async function assertSameClass(frame) {
    await frame.waitForFunction(() => window.lateral?.controls().some(({ value }) => value === "Verified"));
    const state = await frame.evaluate(() => window.lateral.state());
    assert.deepEqual([state.step, state.check, state.verified], [900, check, true]);
    const controls = await frame.evaluate(() => window.lateral.controls().map(({ name }) => name));
    const offered = ["rate", "seed", "beta", "units"].filter((key) => controls.includes(`field:${key}`));
    assert.deepEqual(offered, ["rate", "seed"]);
    assert.ok((await frame.locator("body").innerText()).includes(markup));
    assert.equal(await frame.locator("img").count(), 0);
  }

  test("comes back in a fresh profile", async () => {
    assert.match(link, /^https:\/\/course\.example\/lab\/#v=1&check=.*at500\.rate=0\.01.*controls=-units_-beta/);
    const student = await visit(browser, link.split("#")[1], onSite);
    await assertSameClass(student.page);
    await student.close();
  });

  test("comes back from its file", async () => {
    const report = runNatively(await download(teacher, "save:link"));
    assert.deepEqual([report.check, report.verified], [check, true]);
  });

  test("comes back from a saved page offline, which can be shared and saved again", async () => {
    const student = await offline(await download(teacher, "save:page"));
    await assertSameClass(student.page);
    await student.type("field:step", "1000");
    const answer = await student.share();
    assert.match(answer, /^#v=1&check=.*step=1000/);
    const shown = await student.names();
    assert.ok(shown.includes("caution:address") && !shown.includes("qr"));
    const handedIn = await offline(await download(student, "save:page"));
    await handedIn.control("verification", "Verified");
    assert.equal((await handedIn.state()).check, runNatively(answer).check);
    await student.close();
    await handedIn.close();
  });

  test("comes back in an iframe", async () => {
    await teacher.press("iframe");
    const course = await browser.newPage();
    await onSite.prepare(course);
    await course.setContent((await teacher.clipboard()).replace('width="100%"', 'width="1200"'));
    assert.equal(await course.locator("iframe").getAttribute("title"), markup);
    await assertSameClass(course.frames()[1]);
    await course.close();
  });

  test("is what the QR code on the screen says", async () => {
    await teacher.press("qr");
    const { width } = await teacher.control("qr-code");
    assert.ok(width > 0.7 * 768);
    await teacher.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const screen = await pixelsOf(teacher, await teacher.page.screenshot());
    assert.equal(jsQR(screen.data, screen.width, screen.height)?.data, link);
  });
});

test("from file://, nothing that is shared holds a local path, and the iframe shows the saved page", async () => {
  const tab = await visit(browser, paused);
  await tab.share();
  await tab.press("share-from=start");
  await tab.control("copy", "on");
  assert.equal(await tab.clipboard(), "#v=1&preset=masks-fig4&figures=masks");
  const saved = readFileSync(await download(tab, "save:page"), "utf8");
  assert.ok(!saved.includes(new URL("../..", import.meta.url).pathname));
  await tab.press("iframe");
  await tab.page.goto(pathToFileURL(write("course.html", await tab.clipboard())).href);
  await tab.page.frames()[1].waitForFunction(() => window.lateral?.state().link.includes("figures=masks"));
  await tab.close();
});

test("the keyboard alone shares, and every dialog fits a phone", async () => {
  const tab = await visit(browser, paused, { ...onSite, viewport: { width: 390, height: 844 } });
  async function press(name) {
    await tab.tabTo(name);
    await tab.keys("Enter");
  }
  async function assertFits(last) {
    await tab.control(last);
    const controls = await tab.controls();
    for (const { name, x, y, width, height } of controls.slice(controls.findIndex(({ name }) => name === "close"))) {
      assert.ok(x >= 0 && x + width <= 390 && y + height <= 844, name);
    }
  }
  await press("share");
  await assertFits("iframe");
  await press("share-page=export");
  await assertFits("save:history.csv");
  await press("share-page=class");
  await assertFits("copy");
  await press("offer:beta");
  await press("field:title");
  await tab.page.keyboard.type("Rates\n");
  await press("copy");
  await tab.control("copy", "on");
  assert.match(await tab.clipboard(), /(?=.*title=Rates)(?=.*controls=-beta)/);
  await tab.close();
});
