import { visit, withoutFrames } from "../browser/page.mjs";
import { output } from "../cli/program.mjs";
import { best, median, milliseconds, round } from "./timing.mjs";

/** Seconds from an action until its figures are made. */
function timeAction(tab, action, argument) {
  return tab.page.evaluate(
    async ([action, argument]) => {
      const start = performance.now();
      await window.lateral.act(action, argument);
      return (performance.now() - start) / 1000;
    },
    [action, argument],
  );
}

/** Frames are off: drawn in software, they would take one of the cores that are being timed. */
async function timeActions(browser, link, action, argument, { count = 9, workers } = {}) {
  const tab = await visit(browser, `${link}&step=0`, {
    async prepare(page) {
      await withoutFrames(page);
      if (workers)
        await page.addInitScript(
          (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
          workers,
        );
    },
  });
  await timeAction(tab, "end");
  const seconds = await median(count, (index) => timeAction(tab, action, argument(index)));
  await tab.close();
  return seconds;
}

/** The main thread's processor time, from Chromium's trace: for each frame, and in its longest task. */
async function frameWork(browser, link) {
  const tab = await visit(browser, link);
  await tab.page.waitForTimeout(1000);
  await browser.startTracing(tab.page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await tab.page.waitForTimeout(4000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await tab.close();
  const frames = traceEvents.filter(({ name }) => name === "FireAnimationFrame");
  const onMainThread = ({ name, pid, tid }) => name === "RunTask" && pid === frames[0].pid && tid === frames[0].tid;
  const tasks = traceEvents.filter(onMainThread).map(({ tdur = 0 }) => tdur / 1e6);
  const total = tasks.reduce((sum, task) => sum + task);
  return `${milliseconds(total / frames.length)} (longest task ${milliseconds(Math.max(...tasks))})`;
}

async function firstPicture(browser) {
  const tab = await visit(browser, "", {
    prepare: (page) =>
      page.addInitScript(() => {
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (draw) =>
          request((time) => {
            draw(time);
            const hasFigure = () => window.lateral?.controls().some(({ name }) => name.startsWith("figure:"));
            window.firstPicture ||= hasFigure() && performance.now() / 1000;
          });
      }),
  });
  const seconds = await tab.until(() => window.firstPicture);
  await tab.close();
  return seconds;
}

function sweepTime(threads) {
  const start = performance.now();
  output(["sweep", "preset=masks-fig4", "--seeds", "40", "--threads", String(threads)]);
  return performance.now() - start;
}

export async function interaction(browser) {
  const time = async (...terms) => milliseconds(await timeActions(browser, ...terms));
  const seeds = (link, count, workers) =>
    timeActions(browser, link, "edit", (index) => `seeds=${count}&seed=${1 + 1000 * index}`, { count: 3, workers });
  const workersGain = (await seeds("preset=masks-fig4", 30, 1)) / (await seeds("preset=masks-fig4", 30, 2));
  const threadsGain = (await best(2, () => sweepTime(1))) / (await best(2, () => sweepTime(2)));
  return [
    ["In Chromium", "Target", "Measured"],
    [
      "A what-if on experts-compare",
      "16 ms",
      await time("preset=experts-compare", "set", (index) => `rate=0.0${index + 1}5`),
    ],
    ["A what-if on masks-fig4", "150 ms", await time("preset=masks-fig4", "set", (index) => `beta=1.${index + 1}`)],
    [
      "A seek on masks-fig4",
      "30 ms",
      await time("preset=masks-fig4", "seek", (index) => `${((index + 1) * 17777) % 40000}`),
    ],
    ["100 seeds of experts-compare", "1,000 ms", milliseconds(await seeds("preset=experts-compare", 100))],
    ["Main thread a frame, playing masks-fig4", "8 ms", await frameWork(browser, "preset=masks-fig4")],
    ["Main thread a frame, playing experts-compare", "8 ms", await frameWork(browser, "preset=experts-compare")],
    ["Main thread a frame, in a batch", "8 ms", await frameWork(browser, "preset=masks-fig4&seeds=1000&step=40000")],
    ["First picture", "1,000 ms", milliseconds(await median(3, () => firstPicture(browser)))],
    ["Two workers ÷ one", "1.7×", `${round(workersGain)}× (threads, natively: ${round(threadsGain)}×)`],
  ];
}
