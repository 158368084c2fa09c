import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, pageUrl, phone, runNatively, visit } from "./page.mjs";

const browser = await launch();
after(() => browser.close());

const paused = "preset=masks-fig4&step=2000";
const small = { viewport: { width: 400, height: 500 } };
const devices = {
  "a phone": { ...phone, deviceScaleFactor: 2 },
  "a laptop": { viewport: { width: 1366, height: 768 } },
  "a dense laptop": { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 2 },
};

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

/** Moves fingers along their paths together. */
async function touch(tab, ...paths) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const moment of paths[0].keys()) {
    const touchPoints = paths.map((path, id) => ({ id, x: path[moment][0], y: path[moment][1] }));
    await devtools.send("Input.dispatchTouchEvent", { type: moment ? "touchMove" : "touchStart", touchPoints });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
const path = ([x, y], right, down) => [0, 1, 2, 3, 4].map((n) => [x + (n * right) / 4, y + (n * down) / 4]);

for (const [name, device] of Object.entries(devices)) {
  test(`on ${name} the screen is sharp and whole, and presses, typing and the clipboard work`, async () => {
    const tab = await visit(browser, `${paused}&figures=error`, device);
    const { width, height } = device.viewport;
    const press = (control) => (device.hasTouch ? tab.tap(control) : tab.click(control));
    const sizes = await tab.page.evaluate(() => [document.querySelector("canvas").width, visualViewport.scale]);
    assert.deepEqual(sizes, [width * (device.deviceScaleFactor ?? 1), 1]);

    const names = ["gallery", "play", "timeline", "field:step", "lessons", "menu", "share", "figure:error"];
    const controls = await Promise.all(names.map((control) => tab.control(control)));
    for (const one of controls) {
      assert.ok(one.x >= 0 && one.y >= 0 && one.x + one.width <= width && one.y + one.height <= height, one.name);
      assert.ok(one.width >= 24 && one.height >= 24, one.name);
      assert.deepEqual(
        controls.filter((other) => overlap(one, other)),
        [one],
      );
    }

    await press("step");
    await tab.address(/step=2001/);
    // The browser's own box is what brings up a phone's keyboard.
    await press("field:step");
    await tab.page.locator("input:focus").waitFor();
    for (const key of ["3", "0", "9", "Backspace", "0", "Enter"]) await tab.page.keyboard.press(key);
    await tab.address(/step=300(&|$)/);

    await tab.page.evaluate(() => navigator.clipboard.writeText("#preset=masks-fig2&step=7"));
    await tab.page.keyboard.press("Control+V");
    assert.equal(runNatively(await tab.address(/check=.*masks-fig2.*step=7/)).verified, true);
    await tab.close();
  });
}

test("a finger turns a surface, and a pinch on it magnifies the page and changes nothing", async () => {
  const tab = await visit(browser, "preset=experts-fig4&step=400&figures=errors", phone);
  const middle = await tab.pointIn("figure:errors");
  await touch(tab, path(middle, 60, 0));
  const link = await tab.address(/check=.*turn=/);
  await touch(tab, path([middle[0] - 20, middle[1]], -100, 0), path([middle[0] + 20, middle[1]], 100, 0));
  await tab.until(() => visualViewport.scale > 1.2);
  await tab.controls();
  assert.equal((await tab.state()).link, link);
  await tab.close();
});

test("with reduced motion nothing plays or glides until it is asked to", async () => {
  const tab = await visit(browser, "", { ...phone, reducedMotion: "reduce" });
  const staysAtStart = async () => {
    await tab.page.waitForTimeout(400);
    assert.equal((await tab.state()).step, 0);
  };
  await staysAtStart();
  await tab.page.evaluate(() => (location.hash = "preset=masks-fig4&seed=2"));
  await staysAtStart();

  const before = await tab.control("figure:masks");
  await touch(tab, path([200, 600], 0, -120));
  const { y } = await tab.control("figure:masks");
  await tab.page.waitForTimeout(300);
  assert.ok(y < before.y - 50);
  assert.equal((await tab.control("figure:masks")).y, y);

  await tab.tap("lessons");
  await tab.tap("lesson=tour");
  await staysAtStart();
  await tab.tap("play");
  await tab.until(() => window.lateral.state().step > 0);
  await tab.close();
});

test("the keyboard chooses a figure, points at a unit and moves the probe", async () => {
  const tab = await visit(browser, "preset=masks-fig4&step=100&units=4&figures=masks&controls=none", {
    viewport: { width: 700, height: 600 },
  });
  const press = async (key, times = 1) => {
    for (let n = 0; n < times; n++) await tab.page.keyboard.press(key);
  };
  await tab.tabTo("show:sample");
  await press("Enter");
  await tab.address(/figures=masks_sample/);
  await press("Enter");
  await tab.tabTo("figure:masks");
  await press("ArrowRight", 3);
  await press("ArrowDown", 3);
  assert.match((await tab.control("tip")).value, /weight/);
  await press("Enter");
  await tab.address(/unit=[34]/);

  await tab.open("preset=masks-fig4&step=100&figures=probe&controls=none");
  await tab.tabTo("figure:probe");
  const probeAt = async () => (await tab.state()).link.match(/probe-at=([^&]*)/)?.[1];
  for (let presses = 0; !(await probeAt()); presses++) {
    assert.ok(presses < 25);
    await press("ArrowLeft");
  }
  const first = await probeAt();
  await press("ArrowLeft");
  assert.ok(parseFloat(await probeAt()) < parseFloat(first));
  await tab.close();
});

test("a run goes on with no frames, stops at its end, and a reload brings back its edits", async () => {
  const tab = await visit(browser, "preset=masks-fig4&steps=3000&step=2500", small);
  // A hidden tab gets no animation frames.
  await tab.page.evaluate(() => (window.requestAnimationFrame = () => 1));
  await tab.page.keyboard.press("n");
  await tab.page.keyboard.press("Space");
  const link = await tab.address(/check=.*seed=2.*step=3000/);
  await tab.page.reload();
  await tab.until(() => window.lateral);
  await tab.control("verification", "Verified");
  assert.equal((await tab.state()).link, link);
  await tab.close();
});

test("going back to the start gives the same initial weights", async () => {
  const tab = await visit(browser, paused, small);
  await tab.click("restart");
  const link = await tab.address(/check=.*step=0/);
  await tab.close();
  assert.equal(link, runNatively("preset=masks-fig4&step=0").link);
});

test("without WebAssembly SIMD the page says what to do", async () => {
  const deny = () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd")));
  const page = await browser.newPage(small);
  await page.addInitScript(deny);
  await page.goto(pageUrl);
  await page.getByText(/SIMD.*Update/).waitFor();
  await page.close();
});

test("a divergence is explained beside the figures, and the notice can be dismissed", async () => {
  const tab = await visit(browser, "preset=masks-fig4&rate=1&step=2000&figures=error", {
    viewport: { width: 700, height: 800 },
  });
  const notice = await tab.control("notice");
  assert.match(notice.value, /diverged.*Lower the learning rate/);
  assert.ok(!overlap(notice, await tab.control("figure:error")));
  await tab.click("dismiss");
  await tab.until(() => window.lateral.controls().every(({ name }) => name !== "notice"));
  await tab.close();
});

test("hovering over a curve shows its value and step", async () => {
  const tab = await visit(browser, `${paused}&figures=error`, { viewport: { width: 700, height: 600 } });
  for (let down = 0.05; !(await tab.controls()).some(({ name }) => name === "tip"); down += 0.05) {
    assert.ok(down < 1);
    await tab.page.mouse.move(...(await tab.pointIn("figure:error", 0.3, down)));
  }
  assert.match((await tab.control("tip")).value, /: [\d.]+\nstep: \d/);
  await tab.close();
});

test("the wheel scrolls as far in lines as in pixels, and the browser keeps its shortcuts", async () => {
  const tab = await visit(browser, paused, small);
  const send = (kind, type, details) =>
    tab.page.evaluate(
      ([kind, type, details]) =>
        document.querySelector("canvas").dispatchEvent(new window[kind](type, { cancelable: true, ...details })),
      [kind, type, details],
    );
  await tab.page.mouse.move(5, 250);
  const tops = [(await tab.control("figure:masks")).y];
  for (const turn of [{ deltaY: 48 }, { deltaY: 3, deltaMode: 1 }]) {
    await send("WheelEvent", "wheel", turn);
    tops.push((await tab.control("figure:masks")).y);
  }
  assert.deepEqual([tops[0] - tops[1], tops[1] - tops[2]], [48, 48]);

  assert.ok(await send("WheelEvent", "wheel", { deltaY: 48, ctrlKey: true }));
  for (const key of ["r", "l", "t", "p", "f", "+"])
    assert.ok(await send("KeyboardEvent", "keydown", { key, ctrlKey: true }), key);
  for (const key of ["F5", "F11", "F12"]) assert.ok(await send("KeyboardEvent", "keydown", { key }), key);
  assert.ok(await send("KeyboardEvent", "keydown", { key: "ArrowLeft", altKey: true }));
  assert.ok(!(await send("KeyboardEvent", "keydown", { key: "r" })));
  await tab.close();
});
