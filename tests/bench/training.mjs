import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { visit, withoutFrames } from "../browser/page.mjs";
import { json } from "../cli/program.mjs";
import { best, milliseconds, round } from "./timing.mjs";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const lines = (text) => text.toString().trim().split("\n");
const openPage = (browser) => visit(browser, "preset=masks-fig2&step=0", { prepare: withoutFrames });

function trainingTime(report) {
  assert.equal(report.status, "ok", report.link);
  return report.train_seconds;
}

/** The JavaScript peer runs in Node and in Chromium, and the faster counts. */
async function javascriptPeers(browser) {
  const page = await browser.newPage();
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  await page.addScriptTag({ path: here("peers.mjs"), type: "module" });
  while (printed.length < 2) await page.waitForEvent("console", { timeout: 120000 });
  await page.close();
  const named = (peer) => (line) => ({ ...JSON.parse(line), peer });
  return [
    ...printed.map(named("JavaScript in Chromium")),
    ...lines(execFileSync("node", [here("peers.mjs")])).map(named("JavaScript in Node")),
  ];
}

export async function peers(browser) {
  // These two pin OpenBLAS to old instructions, which would weaken NumPy.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const python = execFileSync(here("../../.pixi/envs/peers/bin/python"), [here("peers.py")], { env });
  const rivals = { native: lines(python).map((line) => JSON.parse(line)), Chromium: await javascriptPeers(browser) };
  const tab = await openPage(browser);
  const runners = { native: (link) => json(["run", link]), Chromium: (link) => tab.open(link) };

  const rows = [["Run", "Where", "Lateral", "Peers", "Lateral ÷ the fastest peer's speed"]];
  for (const work of ["masks", "experts"]) {
    for (const [where, run] of Object.entries(runners)) {
      // As for the peers: one run to warm up, then the best of five.
      const seconds = await best(6, async () => trainingTime(await run(`preset=${work}-fig4`)));
      const others = rivals[where].filter((peer) => peer.work === work);
      const list = others.map((other) => `${other.peer} ${milliseconds(other.seconds)}`).join(", ");
      rows.push([
        `${work}-fig4`,
        where,
        milliseconds(seconds),
        list,
        `${round(Math.min(...others.map((other) => other.seconds)) / seconds)}×`,
      ]);
    }
  }
  await tab.close();
  return rows;
}

export async function variants(browser) {
  const tab = await openPage(browser);
  const rows = [["Variant", "Updates", "µs an update, native", "In Chromium"]];
  for (const line of ["masks.txt", "experts.txt"].flatMap((name) => lines(readFileSync(here(name))))) {
    const [name, link] = line.split("\t");
    const { step } = json(["run", link]);
    const cost = async (run) => round((1e6 * (await best(2, async () => trainingTime(await run())))) / step);
    rows.push([
      name,
      step.toLocaleString("en"),
      await cost(() => json(["run", link])),
      await cost(() => tab.open(link)),
    ]);
  }
  await tab.close();
  return rows;
}
