import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, pageUrl, phone, runNatively, visit } from "./page.mjs";

const browser = await launch();
after(() => browser.close());

const paused = "preset=masks-fig4&step=2000";
const small = { viewport: { width: 400, height: 500 } };

test("a first visit plays, Space pauses, and then nothing is drawn", async () => {
  const countDraws = () => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.drawnAt = performance.now();
      clear.call(this, mask);
    };
  };
  const tab = await visit(browser, "", { ...small, prepare: (page) => page.addInitScript(countDraws) });
  await tab.until(() => window.lateral.state().step > 0);
  await tab.page.keyboard.press("Space");
  await tab.until(() => performance.now() - window.drawnAt > 1000);
  const { step, link } = await tab.state();
  assert.match(link, /masks-fig4/);
  assert.ok(step < runNatively("preset=masks-fig4").step);
  await tab.close();
});

test("a change from here is marked on the timeline, where it can be removed", async () => {
  const tab = await visit(browser, paused);
  await tab.click("from-here");
  await tab.type("field:rate", "0,01");
  await tab.address(/at2000\.rate=0\.01/);
  await tab.click("timeline", 0.5);
  assert.equal(runNatively(await tab.address(/check=.*step=\d{5}/)).verified, true);
  await tab.click("marker:2000");
  await tab.click("remove:at2000.rate");
  await tab.address(/^(?!.*at2000)/);
  await tab.close();
});

test("the gallery opens a preset, whose surfaces turn by dragging", async () => {
  const tab = await visit(browser, paused, { viewport: { width: 700, height: 700 } });
  await tab.click("gallery");
  await tab.click("gallery-lab=experts");
  await tab.click("preset=experts-compare");
  await tab.page.keyboard.press("e");
  const before = await tab.address(/check=.*experts-compare/);
  const { name } = await tab.until(() => window.lateral.controls().find(({ role }) => role === "figure"));
  await tab.drag(name, 0.45, 0.55);
  const turned = await tab.address(/turn=/);
  assert.equal(runNatively(turned).verified, true);
  assert.notEqual(turned, before);
  await tab.close();
});

test("a batch finishes where workers are forbidden", async () => {
  const forbid = () => {
    window.Worker = function () {
      throw new DOMException("Forbidden", "SecurityError");
    };
  };
  const link = "preset=experts-fig4&epochs=10&step=0&seeds=5";
  const tab = await visit(browser, link, { ...small, prepare: (page) => page.addInitScript(forbid) });
  await tab.batchDone();
  await tab.close();
});

test("the keyboard reaches a slider and moves it", async () => {
  const tab = await visit(browser, paused);
  const { value } = await tab.control("slider:rate");
  await tab.tabTo("slider:rate");
  await tab.page.keyboard.press("ArrowRight");
  assert.ok(Number((await tab.control("slider:rate")).value) > Number(value));
  await tab.close();
});

test("on a dense phone a tap acts the first time, and a finger scrolls without moving a slider", async () => {
  const tab = await visit(browser, paused, { ...phone, deviceScaleFactor: 2 });
  assert.equal(await tab.page.evaluate(() => document.querySelector("canvas").width), 780);
  await tab.tap("step");
  const link = await tab.address(/check=.*step=2001/);
  await tab.tap("drawer");
  const slider = await tab.until(() => window.lateral.controls().find(({ name }) => name.startsWith("slider:")));
  const [x, y] = await tab.pointIn(slider.name, 0.9);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const [type, ...touchPoints] of [
    ["touchStart", { x, y }],
    ["touchMove", { x, y: y - 30 }],
    ["touchMove", { x, y: y - 60 }],
    ["touchEnd"],
  ]) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  assert.ok((await tab.control(slider.name)).y < slider.y - 20);
  assert.equal((await tab.state()).link, link);
  await tab.close();
});

test("a lost WebGL context comes back with the same picture", async () => {
  const tab = await visit(browser, paused, small);
  const settled = async () => {
    for (let last, next; ; last = next) {
      await tab.page.waitForTimeout(300);
      next = await tab.page.screenshot();
      if (last?.equals(next)) return next;
    }
  };
  await tab.address(/check=/);
  const before = await settled();
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const fault = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => fault.restoreContext()));
    fault.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
  });
  assert.ok(before.equals(await settled()));
  await tab.close();
});

test("without WebGL 2 the page says what to do", async () => {
  const deny = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const tab = await visit(browser, paused, { ...small, prepare: (page) => page.addInitScript(deny) });
  assert.match(await tab.page.textContent("#message"), /WebGL 2.*acceleration/);
  await tab.close();
});

test("after a resize the canvas is sharp and clicks land where they should", async () => {
  const tab = await visit(browser, paused, { ...small, deviceScaleFactor: 1.5 });
  await tab.page.setViewportSize({ width: 700, height: 400 });
  await tab.until(() => document.querySelector("canvas").width === 1050);
  await tab.click("step");
  await tab.address(/step=2001/);
  await tab.close();
});

test("a click on a figure chooses its unit, and an enlarged figure is in the link", async () => {
  const tab = await visit(browser, "preset=masks-fig4&step=100&units=4&figures=masks_error");
  await tab.click("figure:masks", 0.7, 0.7);
  await tab.address(/unit=4/);
  await tab.click("enlarge:error");
  await tab.address(/enlarge=error/);
  const figures = (await tab.controls()).filter(({ role }) => role === "figure").map(({ name }) => name);
  assert.deepEqual(figures, ["figure:error"]);
  await tab.close();
});

test("an embedded page leaves the wheel and the history to its host", async () => {
  const context = await browser.newContext({ viewport: { width: 900, height: 700 } });
  const host = await context.newPage();
  const frame = `<iframe src="/lab#${paused}&figures=error" width="800" height="650"></iframe>`;
  const pages = { "/": `${frame}<div style="height: 3000px"></div>`, "/lab": readFileSync(new URL(pageUrl)) };
  await host.route("**/*", (route) =>
    route.fulfill({ contentType: "text/html", body: pages[new URL(route.request().url()).pathname] }),
  );
  await host.goto("https://course.example/");
  const lab = host.frames()[1];
  await lab.waitForFunction(() => location.hash.includes("check="));
  const entries = await host.evaluate(() => history.length);
  await lab.press("canvas", "n");
  await lab.waitForFunction(() => location.hash.includes("seed=2"));
  assert.equal(await host.evaluate(() => history.length), entries);
  await host.mouse.move(400, 300);
  await host.mouse.wheel(0, 200);
  await host.waitForFunction(() => scrollY > 0);
  await context.close();
});

test("dragging over the regions refines that stretch from the step on screen", async () => {
  const tab = await visit(browser, "preset=experts-vq&step=500&figures=regions&b=off&c=off");
  await tab.drag("figure:regions", 0.4, 0.6);
  const link = await tab.address(/check=.*at500\.\w+=-?[\d.]+_/);
  await tab.close();
  assert.equal(runNatively(link).verified, true);
});
