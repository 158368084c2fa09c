// Fingers, the wheel, typing and the clipboard, on screens of every size and density.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runNatively } from "../cli/program.mjs";
import { browser, onEachDevice, phone } from "./devices.mjs";
import { pageUrl, visit, withoutFrames } from "./page.mjs";
import { overlap } from "./tab.mjs";

const paused = "preset=masks-fig4&step=2000";

const isInside = (one, { x = 0, y = 0, width, height }) =>
  one.x >= x && one.y >= y && one.x + one.width <= x + width && one.y + one.height <= y + height;

async function assertWhole(tab) {
  const names = ["gallery", "play", "timeline", "field:step", "lessons", "menu", "share", "figure:error"];
  const controls = await Promise.all(names.map((name) => tab.control(name)));
  for (const one of controls) {
    assert.ok(isInside(one, tab.page.viewportSize()) && one.width >= 24 && one.height >= 24, one.name);
    assert.deepEqual(
      controls.filter((other) => overlap(one, other)),
      [one],
    );
  }
}

const hasPixels = (tab, width) => tab.until((width) => document.querySelector("canvas").width === width, width);

onEachDevice("the screen is whole and at full size, and a press acts the first time", async (open) => {
  const tab = await open(`${paused}&figures=error`);
  assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
  await assertWhole(tab);
  await tab.press("step");
  await tab.address(/step=2001/);
});

onEachDevice("it stays sharp and presses land, after a resize and on another screen", async (open, device) => {
  const tab = await open(`${paused}&figures=error`);
  await hasPixels(tab, device.viewport.width * device.deviceScaleFactor);

  const turned = { width: device.viewport.height, height: device.viewport.width };
  await tab.page.setViewportSize(turned);
  await hasPixels(tab, turned.width * device.deviceScaleFactor);
  await tab.press("step");
  await tab.address(/step=2001/);

  // The browser's zoom changes the same two things.
  const zoomed = { width: 600, height: 700, deviceScaleFactor: 1.25, mobile: Boolean(device.isMobile) };
  await tab.devtools("Emulation.setDeviceMetricsOverride", zoomed);
  await hasPixels(tab, 750);
  await tab.press("step");
  await tab.address(/step=2002/);
});

onEachDevice("the settings scroll from on top of a slider, which stays as it is", async (open) => {
  const tab = await open(paused);
  const link = await tab.address(/check=/);
  await tab.showSettings();
  await tab.press("more");
  const [x, y] = await tab.pointIn("slider:rate", 0.9);
  const before = await tab.control("slider:rate");
  await tab.scroll({ x, y, height: 0 }, 60);
  await tab.until((y) => window.lateral.controls().find(({ name }) => name === "slider:rate").y < y - 20, before.y);
  assert.equal((await tab.state()).link, link);
});

onEachDevice("a drag turns a surface, and leaves the run alone", async (open) => {
  const tab = await open("preset=experts-fig4&step=400&figures=errors");
  const { check } = await tab.open("preset=experts-fig4&step=400&figures=errors");
  await tab.drag("figure:errors", 0.45, 0.6);
  assert.match(await tab.address(/turn=/), new RegExp(check));
});

onEachDevice("typing goes into the browser's own box, with Backspace, Escape and Enter", async (open) => {
  const tab = await open(paused);
  await tab.press("field:step");
  // Focus during the press itself is what brings up a phone's keyboard.
  assert.equal(await tab.page.locator("input:focus").count(), 1);
  await tab.keys("3", "0", "9", "Backspace", "0", "Enter");
  await tab.address(/step=300$/);
  await tab.press("field:step");
  await tab.keys("7", "Escape");
  assert.equal((await tab.control("field:step")).value, "300");

  for (const name of ["share", "share-page=class", "field:note"]) await tab.press(name);
  await tab.devtools("Input.imeSetComposition", { text: "wei", selectionStart: 3, selectionEnd: 3 });
  await tab.page.keyboard.insertText("为");
  await tab.keys("Enter", "b", "Escape");
  await tab.press("field:note");
  await tab.keys("c", "Escape");
  await tab.control("field:note", "为\nbc");
});

onEachDevice("Share fills the system's clipboard, and a paste opens what is on it", async (open) => {
  const tab = await open(paused);
  const link = await tab.share();
  assert.equal(link, runNatively(paused).link);
  await tab.press("close");
  await tab.open("preset=experts-fig4&step=0");
  await tab.keys("Control+V");
  await tab.control("verification", "Verified");
  assert.equal((await tab.state()).link, link);
});

/** Sends the canvas an event as some other browser would, and says whether that is left to act on it. */
function isLeftAlone(tab, kind, type, details) {
  const send = ([kind, type, details]) =>
    document.querySelector("canvas").dispatchEvent(new window[kind](type, { cancelable: true, ...details }));
  return tab.page.evaluate(send, [kind, type, details]);
}

onEachDevice("the wheel scrolls as far in lines as in pixels", async (open) => {
  const tab = await open(paused);
  await tab.press("gallery");
  await tab.page.mouse.move(...(await tab.pointIn("preset=masks-fig4")));
  const top = async () => (await tab.control("preset=masks-fig4")).y;
  for (const turn of [{ deltaY: 48 }, { deltaY: 3, deltaMode: 1 }]) {
    const before = await top();
    await isLeftAlone(tab, "WheelEvent", "wheel", turn);
    assert.equal(before - (await top()), 48);
  }
});

onEachDevice("the browser keeps its shortcuts", async (open) => {
  const tab = await open(paused);
  const keeps = (key, held) => isLeftAlone(tab, "KeyboardEvent", "keydown", { key, ...held });
  for (const key of "rltpf+-0") assert.ok(await keeps(key, { ctrlKey: true }), key);
  for (const key of "rltp") assert.ok(await keeps(key, { metaKey: true }), key);
  for (const key of ["F5", "F11", "F12"]) assert.ok(await keeps(key), key);
  assert.ok(await keeps("ArrowLeft", { altKey: true }));
  assert.ok(await isLeftAlone(tab, "WheelEvent", "wheel", { deltaY: 48, ctrlKey: true }));
  assert.ok(!(await keeps("r")));
});

test("a finger that lands just beside a slider still takes hold of it", async () => {
  const tab = await visit(browser, paused, { ...phone, prepare: withoutFrames });
  await tab.showSettings();
  const [x, y] = await tab.pointIn("slider:units");
  await tab.swipe([x, x - 100].map((across) => [across, y + 16]));
  await tab.address(/units=/);
  await tab.close();
});

for (const [where, reducedMotion, distance] of [
  ["at the end of its panel", "no-preference", -350],
  ["with reduced motion", "reduce", 350],
]) {
  test(`a tap acts straight after a flick that cannot glide, ${where}`, async () => {
    const tab = await visit(browser, paused, { ...phone, reducedMotion, prepare: withoutFrames });
    await tab.press("gallery");
    await tab.scroll((await tab.control("preset=masks-misprint")).pane, distance);
    await tab.press("preset=masks-misprint");
    await tab.address(/preset=masks-misprint/);
    await tab.close();
  });
}

test("a pinch magnifies the page, which stays sharp, and changes nothing", async () => {
  const tab = await visit(browser, "preset=experts-fig4&step=400&figures=errors", { ...phone, prepare: withoutFrames });
  const link = await tab.address(/check=/);
  const [x, y] = await tab.pointIn("figure:errors");
  const outwards = (way) => [20, 120].map((distance) => [x + way * distance, y]);
  await tab.swipe(outwards(-1), outwards(1));
  await tab.until(() => visualViewport.scale > 1.5 && document.querySelector("canvas").width >= 4 * 390);
  await tab.controls();
  assert.equal((await tab.state()).link, link);
  await tab.close();
});

for (const [how, viewport] of Object.entries({ upright: phone.viewport, "on its side": { width: 844, height: 390 } })) {
  test(`a phone held ${how} shows a whole figure beside a lesson, and beside the settings`, async () => {
    const tab = await visit(browser, `${paused}&figures=error`, { ...phone, viewport, prepare: withoutFrames });
    const assertInSight = async () => {
      const figure = await tab.control("figure:error");
      assert.ok(isInside(figure, figure.pane) && figure.height > 120, JSON.stringify(figure));
    };
    await tab.showSettings();
    await assertInSight();
    await assertWhole(tab);
    await tab.press("lessons");
    await tab.press("lesson=pca");
    await tab.address(/lesson=pca/);
    await assertInSight();
    await tab.close();
  });
}

for (const sandbox of ["", `sandbox="allow-scripts"`]) {
  test(`embedded in an <iframe ${sandbox}>, the page leaves the wheel and the history to its host`, async () => {
    const context = await browser.newContext({ viewport: { width: 900, height: 700 } });
    const host = await context.newPage();
    const frame = `<iframe ${sandbox} src="/lab#${paused}&figures=error" width="800" height="650"></iframe>`;
    const pages = { "/": `${frame}<div style="height: 3000px"></div>`, "/lab": readFileSync(new URL(pageUrl)) };
    await host.route("**/*", (route) =>
      route.fulfill({ contentType: "text/html", body: pages[new URL(route.request().url()).pathname] }),
    );
    await host.goto("https://course.example/");
    const lab = host.frames()[1];
    await lab.waitForFunction(() => window.lateral);
    const addressAndHistory = () => lab.evaluate(() => [location.hash, history.length, history.state]);
    const [, entries] = await addressAndHistory();
    await lab.press("canvas", "n");
    await lab.evaluate(() => window.lateral.act("preset", "masks-fig2"));
    await lab.waitForFunction(() => window.lateral.state().step > 0);
    await lab.press("canvas", " ");
    assert.deepEqual(await addressAndHistory(), [`#${paused}&figures=error`, entries, null]);
    await host.mouse.move(400, 300);
    await host.mouse.wheel(0, 200);
    await host.waitForFunction(() => scrollY > 0);
    await context.close();
  });
}
