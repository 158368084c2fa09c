// What the page does when the browser lacks something, takes it away, or puts the tab to sleep.
import assert from "node:assert/strict";
import { after } from "node:test";
import { runNatively } from "../cli/program.mjs";
import { onEachDevice, painted } from "./devices.mjs";
import { siteWith } from "./exchange.mjs";
import { launch, pageUrl } from "./page.mjs";

const paused = "preset=masks-fig4&step=2000&figures=masks";

const withoutWebGl = await launch(["--disable-webgl2"]);
// Without these instructions, V8 refuses WebAssembly's SIMD as an old browser does.
const withoutSimd = await launch(["--js-flags=--no-enable-sse4-1 --no-enable-ssse3"]);
after(() => Promise.all([withoutWebGl.close(), withoutSimd.close()]));

onEachDevice("without WebGL 2 the page says what to do", async (open) => {
  const tab = await open(paused, {}, withoutWebGl);
  await tab.page.getByText(/WebGL 2.*acceleration/).waitFor();
});

onEachDevice("without WebAssembly SIMD the page says what to do", async (open, device) => {
  const page = await withoutSimd.newPage(device);
  await page.goto(pageUrl);
  await page.getByText(/SIMD.*Update/).waitFor();
  await page.close();
});

onEachDevice("a batch finishes where the site forbids workers", async (open) => {
  const link = "preset=experts-fig4&epochs=10&step=0&seeds=5";
  const tab = await open(link, siteWith({ "Content-Security-Policy": "worker-src 'none'" }));
  await tab.batchDone();
  assert.match((await tab.control("figure:spread")).value, /0 diverged/);
  assert.deepEqual(tab.page.workers(), []);
});

onEachDevice("a lost WebGL context comes back with the same picture", async (open) => {
  const tab = await open(paused, painted);
  await tab.address(/check=/);
  const before = await tab.picture();
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const fault = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => fault.restoreContext()));
    fault.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
  });
  assert.ok(before.equals(await tab.picture()));
});

onEachDevice("once a run is paused, nothing is drawn and no timer runs", async (open) => {
  const watch = () => {
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const real = window[name];
      window[name] = (work, delay) => ((window.busyAt = performance.now()), real(work, delay));
    }
  };
  const tab = await open("preset=masks-fig4", { prepare: (page) => page.addInitScript(watch) });
  await tab.until(() => window.lateral.state().step > 0);
  await tab.press("play");
  await tab.address(/check=/);
  // Playwright polls with a timer of its own, so the waiting is done from here.
  const busyAt = () => tab.page.evaluate(() => window.busyAt);
  for (let tries = 0, last; last !== (last = await busyAt()); tries++) {
    assert.ok(tries < 10);
    await tab.page.waitForTimeout(700);
  }
  assert.ok((await tab.state()).step < runNatively("preset=masks-fig4").step);
});

onEachDevice("a reload brings back the edits and the step", async (open) => {
  const tab = await open(paused);
  await tab.keys("n", "ArrowRight");
  const link = await tab.address(/check=.*seed=2.*step=2001/);
  await tab.page.reload();
  await tab.until(() => window.lateral);
  await tab.control("verification", "Verified");
  assert.equal((await tab.state()).link, link);
});
