import { execFileSync } from "node:child_process";
import { visit, withoutFrames } from "../browser/page.mjs";
import { program } from "../cli/program.mjs";
import { round } from "./timing.mjs";

const megabytes = (bytes) => `${round(bytes / 1e6)} MB`;

function peakOfCommand(...words) {
  const script = `import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(usage.ru_maxrss)
sys.exit(status != 0)`;
  return megabytes(1024 * Number(execFileSync("python", ["-S", "-c", script, program, ...words])));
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
    ["A run of 100,000 steps, command line", peakOfCommand("run", run(1e5)), peakOfCommand("run", run(1e7))],
    [
      "The same in the page, with checkpoints",
      await peakOfPage(browser, run(1e5)),
      await peakOfPage(browser, run(1e7)),
    ],
    ["A sweep of 100 runs, command line", sweep(100), sweep(10000)],
  ];
}
