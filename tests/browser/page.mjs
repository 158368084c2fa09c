// Opens the built page in Chromium and uses it as a person would.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const pageUrl = new URL("../../dist/web/index.html", import.meta.url).href;

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The report of the command line on a link. It throws unless the exit code is 0. */
export function runNatively(link, env = {}) {
  const program = fileURLToPath(new URL("../../dist/bin/lateral", import.meta.url));
  return JSON.parse(
    execFileSync(program, ["run", link, "--json"], { env: { ...process.env, ...env }, maxBuffer: 2 ** 25 }),
  );
}

/** For `prepare`. Scripts need no frames, and frames drawn in software would take most of the time. */
export function withoutFrames(page) {
  return page.addInitScript(() => (window.requestAnimationFrame = () => 0));
}

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--disable-background-networking", "--enable-unsafe-swiftshader"],
    // In the C locale, Chromium cannot save a file under a name in another script.
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    // People's browsers drop history writes that come too fast, so this one must too.
    ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
  });
}

/**
 * Opens a link in a fresh profile. Drawing in software is slow, so prefer a paused link, and a small viewport when the
 * screen does not matter. `prepare` gets Playwright's page before it loads; other options are those of its context.
 */
export async function visit(browser, link, { url = pageUrl, prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(20000);
  const tab = new Tab(await context.newPage());
  await prepare?.(tab.page);
  await tab.page.goto(link ? `${url}#${link.replace(/^#/, "")}` : url);
  await tab.until(() => window.lateral);
  return tab;
}

class Tab {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** Fails if the page has thrown. */
  async close() {
    await this.page.context().close();
    if (this.errors.length > 0) throw this.errors[0];
  }

  /** Waits for a function to be true in the page, and gives its value. */
  async until(condition, argument) {
    return (await this.page.waitForFunction(condition, argument, { polling: 30 })).jsonValue();
  }

  open(link) {
    return this.page.evaluate((link) => window.lateral.open(link), link);
  }

  state() {
    return this.page.evaluate(() => window.lateral.state());
  }

  controls() {
    return this.page.evaluate(() => window.lateral.controls());
  }

  /** Waits for a control, and for its value if one is given. */
  control(name, value) {
    const find = ([name, value]) =>
      window.lateral.controls().find((control) => control.name === name && (value ?? control.value) === control.value);
    return this.until(find, [name, value]);
  }

  /** A point in a control, by shares of its width and height. */
  async pointIn(name, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await this.control(name);
    return [x + across * width, y + down * height];
  }

  async click(name, across, down) {
    await this.page.mouse.click(...(await this.pointIn(name, across, down)));
  }

  async tap(name, across, down) {
    await this.page.touchscreen.tap(...(await this.pointIn(name, across, down)));
  }

  /** Drags across a control, between two shares of its width. */
  async drag(name, from, to) {
    const { mouse } = this.page;
    const end = await this.pointIn(name, to);
    await mouse.move(...(await this.pointIn(name, from)));
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
    await mouse.up();
  }

  /** Presses Tab until a control has the focus. */
  async tabTo(name) {
    await this.control(name);
    for (let presses = 0; !(await this.control(name)).focused; presses++) {
      if (presses === 80) throw new Error(`Tab does not reach ${name}.`);
      await this.page.keyboard.press("Tab");
    }
  }

  async type(name, text) {
    await this.click(name);
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  /** Waits for the address bar to match, and gives its fragment. */
  address(pattern) {
    return this.until((source) => new RegExp(source).test(location.hash) && location.hash, pattern.source);
  }

  /** Waits until the seeds' figure is there and the batch's meter has gone. */
  batchDone() {
    return this.until(() => {
      const names = window.lateral.controls().map(({ name }) => name);
      return names.some((name) => /^figure:seed/.test(name)) && !names.includes("batch");
    });
  }

  /** Presses Share and gives what it put on the clipboard. */
  async share() {
    await this.click("share");
    await this.control("copy", "on");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
