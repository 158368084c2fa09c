import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { visit, withoutFrames } from "../browser/page.mjs";
import { program } from "../cli/program.mjs";
import { round } from "./timing.mjs";

const megabytes = (bytes) => `${round(bytes / 1e6)} MB`;

/** The kernel's high-water mark, read until the program ends. Its exit status would count the parent's memory too. */
async function peakOfCommand(...words) {
  const child = spawn(program, words, { stdio: "ignore" });
  const exit = once(child, "exit");
  let peak = 0;
  while (child.exitCode === null) {
    const status = await readFile(`/proc/${child.pid}/status`, "utf8").catch(() => "");
    peak = Number(status.match(/VmHWM:\s*(\d+) kB/)?.[1] ?? peak);
    await Promise.race([exit, setTimeout(2)]);
  }
  assert.equal(child.exitCode, 0);
  return megabytes(1024 * peak);
}

/** WebAssembly memory never shrinks, so its size is its peak. */
async function peakOfPage(browser, link) {
  const tab = await visit(browser, "preset=masks-fig2&step=0", {
    async prepare(page) {
      await withoutFrames(page);
      await page.addInitScript(() => {
        const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = async (...terms) => (window.instance = await instantiate(...terms));
      });
    },
  });
  await tab.open(link);
  const bytes = await tab.page.evaluate(
    () => Object.values(window.instance.exports).find((item) => item instanceof WebAssembly.Memory).buffer.byteLength,
  );
  await tab.close();
  return megabytes(bytes);
}

export async function memory(browser) {
  const run = (steps) => `preset=masks-fig4&steps=${steps}`;
  const sweep = (seeds) => peakOfCommand("sweep", "preset=experts-fig4", "--seeds", String(seeds));
  return [
    ["Peak memory", "Small", "100 times as large"],
    [
      "A run of 100,000 steps, command line",
      await peakOfCommand("run", run(1e5)),
      await peakOfCommand("run", run(1e7)),
    ],
    [
      "The same in the page, with checkpoints",
      await peakOfPage(browser, run(1e5)),
      await peakOfPage(browser, run(1e7)),
    ],
    ["A sweep of 100 runs, command line", await sweep(100), await sweep(10000)],
  ];
}
