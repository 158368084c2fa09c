import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { json, runNatively } from "../cli/program.mjs";
import { browser, onEachDevice } from "./devices.mjs";
import * as files from "./exchange.mjs";
import { visit } from "./page.mjs";

const { download, drop, fromMenu, pick, write } = files;

const paused = "preset=masks-fig4&figures=masks&step=500";

/** Shares the moment on screen, and has a fresh profile and the command line verify it. */
async function assertTravels(tab, open) {
  const link = await tab.share();
  await tab.control("caution:data");
  const report = runNatively(await download(tab, "save:link"));
  assert.ok(report.verified && report.step > 0);
  const receiver = await open(link);
  await receiver.control("verification", "Verified");
  assert.equal((await receiver.state()).check, report.check);
}

onEachDevice("a picked table is learned from the chosen columns, and its names stay text", async (open) => {
  const tab = await open(paused);
  await pick(tab, write("shapes.csv", files.table(200)));
  await tab.control("target:4", "on");
  await tab.press("input:3");
  await tab.press("train");
  await tab.notice(/Learning .shape.* from .<img src=x>. and .height.\./);
  await tab.notice(/1 row with a missing value/);
  await tab.press("dismiss");
  await tab.page.keyboard.press("e");
  await assertTravels(tab, open);

  await tab.press("share-page=export");
  const svg = readFileSync(await download(tab, "save:decisions.svg"), "utf8");
  assert.ok(svg.includes(">&lt;img src=x&gt;</text>") && !svg.includes("<img"));
  assert.equal(await tab.page.locator("img").count(), 0);
});

onEachDevice("a picked picture travels in the link, which is too long for a QR code", async (open) => {
  const tab = await open(paused);
  await pick(tab, files.photo);
  await tab.notice(/made grey/);
  await tab.type("field:step", "300");
  await assertTravels(tab, open);
  await tab.control("caution:length");
});

test("a link too long for an address survives a reload and Back, and is offered as a file", async () => {
  const tab = await visit(browser, paused);
  await tab.address(/check=/);
  await pick(tab, write("large.csv", files.table(100_000)));
  await tab.press("train");
  await tab.notice(/Learning/);
  await tab.page.keyboard.press("r");
  await tab.page.keyboard.press("ArrowRight");
  await tab.until(() => window.lateral.state().step === 1);
  const { check } = await tab.state();
  assert.ok(tab.page.url().length < 200);

  await tab.page.reload();
  await tab.until(() => window.lateral);
  await tab.control("verification", "Verified");
  await tab.press("share");
  assert.match((await tab.control("caution:length")).value, /browser’s address/);
  assert.ok(!(await tab.names()).includes("copy"));
  assert.equal(runNatively(await download(tab, "save:link")).check, check);
  await tab.back();
  await tab.gone("close");
  await tab.back();
  await tab.until(() => window.lateral.state().link.includes("masks-fig4"));
  await tab.close();
});

test("bad files are refused by name and lose nothing; links and lessons open", async () => {
  const tab = await visit(browser, paused);
  const before = await tab.address(/check=/);
  for (const [name, text, copies, message] of [
    ["huge.csv", "1,2\n", 14e6, /huge.csv.*50 MB/],
    ["book.xlsx", "PK", 1, /book.xlsx.*CSV/],
    ["broken.png", "no", 1, /PNG/],
    ["cut.lateral", "preset=masks-fig4&bet", 1, /bet/],
  ]) {
    await drop(tab, name, text, copies);
    await tab.notice(message);
    assert.equal(`#${(await tab.state()).link.replace(/^#/, "")}`, before);
  }

  await fromMenu(tab, "open");
  await tab.type("field:open", "preset=masks-fig2&betta=2");
  assert.match((await tab.control("outcome")).value, /betta/);
  await tab.type("field:open", "<https://course.example/#preset=masks-fig2&step=7>.");
  await tab.address(/masks-fig2&step=7/);
  assert.ok(!(await tab.names()).includes("field:open"));

  await drop(tab, "class.lateral", `${before}\r\n`);
  await tab.control("verification", "Verified");
  const guide = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  await drop(tab, "own.md", guide.match(/```markdown\n([^`]*)```/)[1]);
  await tab.address(/units=4.*lesson-text=/);
  await tab.close();
});

onEachDevice("exports carry their link, and hold the command line's numbers", async (open) => {
  const title = encodeURIComponent(`=1+1,${files.markup}`);
  const tab = await open(`preset=masks-fig4&steps=500&step=500&figures=masks&seeds=3&title=${title}`);
  await tab.batchDone();
  const link = await tab.share();
  await tab.press("share-page=export");

  const svg = readFileSync(await download(tab, "save:masks.svg"), "utf8");
  const carried = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("metadata").textContent;
  assert.equal(await tab.page.evaluate(carried, svg), link);

  assert.doesNotMatch(svg, /Click/);

  const png = readFileSync(await download(tab, "save:masks.png"));
  const chunk = png.subarray(37, 41 + png.readUInt32BE(33));
  assert.equal(chunk.toString(), `iTXtComment\0\0\0\0\0${link}`);
  assert.equal(png.readUInt32BE(37 + chunk.length), crc32(chunk));
  const { width, height, data } = await files.pixelsOf(tab, png);
  assert.deepEqual([width, height, data[0]], [2560, 1440, 255]);
  const reds = data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 40).length;
  assert.ok(reds > 0.02 * width * height);

  json(["run", link, "--out", files.folder, "--samples"]);
  for (const name of ["masks.npy", "lateral.npy", "history.csv", "samples.npy"]) {
    const path = await download(tab, `save:${name}`);
    assert.equal(basename(path), `1-1-script-img-src-x-onerror-throw-1-学習率-step-500-${name}`);
    assert.deepEqual(readFileSync(path), readFileSync(join(files.folder, name)));
  }
  const rows = readFileSync(await download(tab, "save:seeds.csv"), "utf8");
  assert.equal(rows.trim().split("\n").length, 4);
  assert.doesNotMatch(rows, /<|(^|,)=/m);

  const figures = [await download(tab, "save:masks.svg"), await download(tab, "save:masks.png")];
  await tab.press("share-page=link");
  const page = await download(tab, "save:page");
  await tab.press("close");
  for (const path of [...figures, page]) {
    await tab.open("preset=experts-fig4&step=0");
    await pick(tab, path);
    await tab.control("verification", "Verified");
    assert.equal((await tab.state()).link, link);
  }
});
