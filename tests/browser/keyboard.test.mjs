// Everything can be done from the keyboard. So can a lesson, in lessons.test.mjs.
import assert from "node:assert/strict";
import { onEachDevice } from "./devices.mjs";

const times = (count, key) => Array(count).fill(key);

onEachDevice("the keyboard reaches a slider and moves it", async (open) => {
  const tab = await open("preset=masks-fig4&step=2000");
  if ((await tab.names()).includes("drawer")) {
    await tab.tabTo("drawer");
    await tab.keys("Enter");
  }
  const { value } = await tab.control("slider:rate");
  await tab.tabTo("slider:rate");
  await tab.keys("ArrowRight");
  const { value: moved, y, pane } = await tab.control("slider:rate");
  assert.ok(Number(moved) > Number(value));
  assert.ok(y >= pane.y && y < pane.y + pane.height);
});

onEachDevice("the keyboard chooses a figure, points at a unit and moves the probe", async (open) => {
  const tab = await open("preset=masks-fig4&step=100&units=4&figures=masks&controls=none");
  await tab.tabTo("figures");
  await tab.keys("Enter");
  await tab.tabTo("show:landscape");
  await tab.keys("Enter");
  await tab.address(/figures=masks_landscape/);
  await tab.keys("Enter", "Escape");
  await tab.tabTo("figure:masks");
  await tab.keys(...times(3, "ArrowRight"), ...times(3, "ArrowDown"));
  assert.match((await tab.control("tip")).value, /weight/);
  await tab.keys("Enter");
  await tab.address(/unit=[34]/);

  await tab.open("preset=masks-fig4&step=100&figures=probe&controls=none");
  await tab.tabTo("figure:probe");
  // In an upright card the pictures lie above the chart, and not beside it.
  const { width, height } = await tab.control("figure:probe");
  if (height > width) await tab.keys(...times(Math.round(height / 56), "ArrowUp"));
  const probeAt = async () => (await tab.state()).link.match(/probe-at=([^&]*)/)?.[1];
  for (let presses = 0; !(await probeAt()); presses++) {
    assert.ok(presses < 40);
    await tab.keys("ArrowLeft");
  }
  const first = await probeAt();
  await tab.keys("ArrowLeft");
  assert.ok(parseFloat(await probeAt()) < parseFloat(first));
});

onEachDevice("the keyboard turns a surface, and marks a region between two presses of Enter", async (open) => {
  const tab = await open("preset=experts-fig4&step=400&figures=errors&controls=none");
  await tab.tabTo("figure:errors");
  await tab.keys("ArrowLeft", "ArrowDown");
  await tab.address(/(?=.*turn=45)(?=.*tilt=38)/);

  await tab.open("preset=experts-vq&step=500&figures=regions&b=off&c=off&controls=none");
  await tab.tabTo("figure:regions");
  await tab.keys("ArrowLeft", "Enter", ...times(4, "ArrowRight"), "Enter");
  const [, from, to] = (await tab.address(/at500\.refine=/)).match(/refine=([-\d.]+)_[-\d.]+_([-\d.]+)/);
  assert.ok(Number(from) < Number(to));
});
