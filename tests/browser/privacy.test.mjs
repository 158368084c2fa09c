// The user's own data stays out of the address bar, and so out of the browser's history.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { onLaptop } from "./devices.mjs";
import { drop, folder, onSite, photo, pick, table } from "./exchange.mjs";
import { launchOptions, withoutFrames } from "./page.mjs";
import { Tab } from "./tab.mjs";

const paused = "preset=masks-fig4&figures=masks&step=10";

/** A stretch from the middle of the data that the open experiment's link holds. */
async function sampleOfData(tab) {
  const [data] = (await tab.link(/data=/)).match(/data=[^&]{200,}/);
  return data.slice(100, 160);
}

test("Chromium's history on disk holds an ordinary link, but neither a photo nor a table", async () => {
  const profile = join(folder, "profile");
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  const tab = new Tab(context.pages()[0]);
  const samples = [];
  try {
    await Promise.all([withoutFrames(tab.page), onSite.prepare(tab.page)]);
    await tab.page.goto(`${onSite.url}#${paused}`);
    await tab.until(() => window.lateral);
    await tab.keys("n");
    await tab.address(/seed=2/);

    await pick(tab, photo);
    samples.push(await sampleOfData(tab));
    await tab.address(/your-data/);
    await drop(tab, "shapes.csv", table(100));
    await tab.press("train");
    await tab.link(/preset=experts/);
    samples.push(await sampleOfData(tab));
    await tab.press("lab=masks");
    await tab.address(/preset=masks/);
  } finally {
    await tab.close();
  }

  const path = join(profile, "Default", "History");
  using database = new DatabaseSync(path, { readOnly: true });
  const addresses = database
    .prepare("select url from urls")
    .all()
    .map(({ url }) => url);
  // Lateral itself wrote this one, so Chromium does record what Lateral writes.
  assert.ok(addresses.some((url) => /check=.*seed=2/.test(url)));
  assert.deepEqual(
    addresses.filter((url) => url.includes("data=")),
    [],
  );
  for (const sample of samples) assert.ok(!readFileSync(path).includes(sample));
});

onLaptop("a photo is in neither the address nor its entry, yet a reload, Undo and Back bring it back", async (open) => {
  const tab = await open(paused);
  await pick(tab, photo);
  const sample = await sampleOfData(tab);
  const assertPrivate = async (tab) => {
    const recorded = await tab.page.evaluate(() => location.href + JSON.stringify(history.state));
    assert.ok(
      /your-data/.test(recorded) && !recorded.includes(sample) && recorded.length < 1000,
      recorded.slice(0, 300),
    );
  };
  await tab.address(/your-data/);
  await assertPrivate(tab);
  await tab.reload();
  assert.equal(await sampleOfData(tab), sample);
  await assertPrivate(await open((await tab.state()).link));

  await tab.act("edit", "input=bars");
  assert.doesNotMatch(await tab.address(/input=bars/), /data=/);
  await tab.press("undo");
  await tab.address(/your-data/);
  await tab.press("lab=experts");
  await tab.address(/preset=experts/);
  await tab.back();
  assert.equal(await sampleOfData(tab), sample);
  await assertPrivate(tab);
});
