// What a class does on the screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { json, runNatively } from "../cli/program.mjs";
import { browser, onEachDevice, painted, phone } from "./devices.mjs";
import { folder } from "./exchange.mjs";
import { visit } from "./page.mjs";
import { overlap } from "./tab.mjs";

const paused = "preset=masks-fig4&step=2000";

onEachDevice("going back to the start gives the same initial weights, whatever the rate", async (open) => {
  const tab = await open(`${paused}&rate=0.01`);
  await tab.press("restart");
  const weights = (link) => link.match(/check=\w{8}(\w{8})/)[1];
  assert.equal(weights(await tab.address(/check=.*step=0/)), weights(runNatively("preset=masks-fig4&step=0").link));
});

onEachDevice("a run stops at its end, or at a step that is typed", async (open) => {
  const tab = await open("preset=masks-fig4&steps=3000&step=2800");
  await tab.press("play");
  await tab.address(/check=.*step=3000/);
  await tab.until(() => window.lateral.controls().some(({ name, label }) => name === "play" && /^Play/.test(label)));
  await tab.press("play");
  await tab.type("field:step", "1234");
  await tab.page.waitForTimeout(200);
  assert.equal((await tab.state()).step, 1234);
});

onEachDevice(
  "each figure says what it shows, and a card with no room for that has it behind a button",
  async (open) => {
    const tab = await open(paused);
    await tab.control("figure:error");
    const figures = (await tab.controls()).filter(({ role }) => role === "figure");
    for (const { name, label, value } of figures) assert.ok(label && value.length > 20, name);
    await tab.showSettings();
    await tab.press("about:error");
    assert.equal((await tab.control("caption")).value, (await tab.control("figure:error")).value);
  },
);

onEachDevice("pointing at a curve shows its epoch and its value there", async (open) => {
  const link = "preset=experts-fig4&epochs=20&figures=curve&step=820";
  json(["run", link, "--out", folder]);
  const history = readFileSync(`${folder}/history.csv`, "utf8").trim().split("\n").slice(1);
  const tab = await open(link);
  for (let down = 0.05; !(await tab.names()).includes("tip"); down += 0.05) {
    assert.ok(down < 1);
    await tab.hover("figure:curve", 0.6, down);
  }
  const [, error, epoch] = (await tab.control("tip")).value.match(/RMSE: ([\d.]+)\nepoch: (\d+)/);
  const recorded = Number(history[epoch].split(",").at(-1));
  assert.ok(epoch > 5 && Math.abs(error / recorded - 1) < 0.01, `${error} at ${epoch}, against ${recorded}`);
});

onEachDevice("a divergence is explained beside the figures, and the notice can be dismissed", async (open) => {
  const tab = await open("preset=masks-fig4&rate=1&step=2000&figures=error");
  const notice = await tab.notice(/diverged.*Lower the learning rate/);
  assert.ok(!overlap(notice, (await tab.control("figure:error")).pane));
  await tab.press("dismiss");
  assert.ok(!(await tab.names()).includes("notice"));
});

onEachDevice("hiding a control hides that one alone", async (open) => {
  const tab = await open(paused);
  await tab.showSettings();
  await tab.control("figure:error");
  const before = await tab.names();
  for (const name of ["share", "share-page=class", "offer:units", "close"]) await tab.press(name);
  const after = await tab.names();
  assert.deepEqual(
    before.filter((name) => !after.includes(name)),
    ["field:units", "slider:units"],
  );
});

onEachDevice("the gallery has photographs to learn from, and a typed formula becomes the target", async (open) => {
  const tab = await open(paused);
  for (const name of ["gallery", "preset=masks-photos"]) await tab.press(name);
  await tab.address(/preset=masks-photos/);
  for (const name of ["gallery", "gallery-lab=experts", "preset=experts-fig4"]) await tab.press(name);
  await tab.keys("e");
  await tab.showSettings();
  await tab.press("more");
  await tab.type("field:formula", "sin(2*x) * theta/4");
  await tab.address(/check=.*formula=/);
  const { metrics } = runNatively("preset=experts-fig4&formula=sin(2*x)*theta/4");
  assert.deepEqual((await tab.state()).metrics, metrics);
});

onEachDevice("a click on a figure chooses its unit, and an enlarged figure is in the link", async (open) => {
  const tab = await open("preset=masks-fig4&step=100&units=4&figures=masks_error");
  await tab.press("figure:masks", 0.7, 0.7);
  await tab.address(/unit=4/);
  await tab.press("enlarge:error");
  await tab.address(/enlarge=error/);
  const figures = (await tab.controls()).filter(({ role }) => role === "figure").map(({ name }) => name);
  assert.deepEqual(figures, ["figure:error"]);
});

onEachDevice("a drag moves the probe, and another refines a stretch of the regions from here on", async (open) => {
  const tab = await open("preset=experts-vq&step=500&figures=regions&b=off&c=off");
  await tab.drag("figure:regions", 0.4, 0.6);
  assert.equal(runNatively(await tab.address(/check=.*at500\.refine=-?[\d.]+_/)).verified, true);

  await tab.open("preset=masks-fig4&step=100&figures=probe");
  await tab.page.evaluate(() => window.lateral.act("pause"));
  for (let down = 0.1; !(await tab.state()).link.includes("probe-at="); down += 0.1) {
    assert.ok(down < 1);
    await tab.drag("figure:probe", 0.2, 0.25, down);
  }
});

test("a title in a script that the screen's typefaces lack is set in the device's fonts", async () => {
  const pictures = [];
  for (const title of ["שלום", "עולם"]) {
    const link = `${paused}&figures=masks&title=${title}`;
    const tab = await visit(browser, link, { ...painted, viewport: phone.viewport });
    await tab.address(/check=/);
    pictures.push(await tab.picture());
    await tab.close();
  }
  // With one mark for every missing letter, they would be the same.
  assert.ok(!pictures[0].equals(pictures[1]));
});
