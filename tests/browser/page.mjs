// Opens the built page in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { corpus } from "../corpus/corpus.mjs";
import { Tab } from "./tab.mjs";

export const pageUrl = new URL("../../dist/web/index.html", import.meta.url).href;

/** Pass this as `prepare` to stop a page from painting. Scripts need no frames, and painting in software is slow. */
export function withoutFrames(page) {
  return page.addInitScript(() => (window.requestAnimationFrame = () => 0));
}

export const pathOf = (program) => execFileSync("which", [program]).toString().trim();

export const chromiumFlags = ["--disable-background-networking", "--enable-unsafe-swiftshader"];

export function launchOptions(flags = []) {
  return {
    executablePath: pathOf("chromium"),
    args: [...chromiumFlags, ...flags],
    // In the C locale, Chromium cannot save a file under a name in another script.
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    // People's browsers drop history writes that come too fast, so this one must too.
    ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
  };
}

/** The headless shell is Chromium without its own user interface, and opens a page in less than half the time. */
export const launch = (flags) =>
  chromium.launch({ ...launchOptions(flags), executablePath: pathOf("chromium-headless-shell") });

/**
 * Opens a link in a fresh profile. Drawing in software is slow, so prefer a paused link. `prepare` gets Playwright's
 * page before it loads; other options are those of its context.
 */
export async function visit(browser, link, { url = pageUrl, prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(20000);
  const tab = new Tab(await context.newPage(), options.hasTouch);
  await prepare?.(tab.page);
  await tab.page.goto(link ? `${url}#${link.replace(/^#/, "")}` : url);
  await tab.until(() => window.lateral);
  return tab;
}

/** Opens every link of the corpus in a page, which need only have an `evaluate` like Playwright's. */
export async function verifyCorpus(page) {
  for (const link of corpus) {
    const { verified } = await page.evaluate((link) => window.lateral.open(link), link);
    assert.equal(verified, true, link.slice(0, 300));
  }
}
