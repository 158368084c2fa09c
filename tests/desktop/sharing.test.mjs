// The page and the desktop program lay the screen out alike, so the page tells where to click.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { folder, onSite, photo, pixelsOf, prepareClass, table, write } from "../browser/exchange.mjs";
import { launch, visit } from "../browser/page.mjs";
import { runNatively } from "../cli/program.mjs";
import { env, program, windowTitled, xdotool } from "./display.mjs";

const browser = await launch();
after(() => browser.close());
mkdirSync(join(folder, "Downloads"));

const paused = "preset=masks-fig4&figures=masks&step=500";

/** Opens a link with a check, and waits until it is verified. */
function start(t, link, title = "") {
  const desktop = spawn(program, [link], {
    env: { ...env, HOME: folder, LATERAL_SITE: onSite.url },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => desktop.kill());
  const parting = text(desktop.stdout);
  const window = windowTitled(`${title}.*verified`);
  xdotool("windowraise", window, "windowfocus", "--sync", window);
  return {
    click: (...point) => xdotool("mousemove", "--window", window, ...point.map(Math.round).map(String), "click", "1"),
    quit: async () => (xdotool("key", "ctrl+q"), (await parting).trim()),
  };
}

async function saved(name) {
  const path = join(folder, "Downloads", name);
  for (let tries = 0; !existsSync(path); tries++) {
    assert.ok(tries < 600, `${name} was not saved`);
    await setTimeout(50);
  }
  return path;
}

/** Clicks the same controls in both. */
async function clickBoth(tab, desktop, ...names) {
  for (const name of names) {
    desktop.click(...(await tab.pointIn(name)));
    await tab.press(name);
  }
}

test("a teacher's link from the page is verified, and comes out of the desktop unchanged", async (t) => {
  const teacher = await visit(browser, paused, onSite);
  const link = await prepareClass(teacher);
  await teacher.close();
  assert.equal(onSite.url + (await start(t, link).quit()), link);
});

test("Share fills the system's clipboard with a link that another window opens", async (t) => {
  const { link } = runNatively(paused);
  const [tab, desktop] = [await visit(browser, link, onSite), start(t, link)];
  t.after(() => tab.close());
  await clickBoth(tab, desktop, "share", "close", "new-seed");
  const other = start(t, runNatively("preset=experts-fig3&step=0").link, "Figure 3");
  xdotool("key", "ctrl+v");
  await clickBoth(tab, other, "share", "share-page=export", "save:masks.svg");
  const svg = readFileSync(await saved("masks-fig4-step-500-masks.svg"), "utf8");
  assert.ok(svg.includes((onSite.url + link).replaceAll("&", "&amp;")));
  assert.equal(await other.quit(), link);
});

test("it saves a page, links and figures, and overwrites nothing", async (t) => {
  const { link, check } = runNatively(paused);
  const [tab, desktop] = [await visit(browser, link, onSite), start(t, link)];
  const earlier = write("Downloads/masks-fig4.lateral", "earlier");
  await clickBoth(tab, desktop, "share", "save:link", "save:page");
  assert.equal(runNatively(await saved("masks-fig4-2.lateral")).check, check);
  assert.equal(readFileSync(earlier, "utf8"), "earlier");
  const student = await visit(browser, "", { url: pathToFileURL(await saved("masks-fig4.html")).href, offline: true });
  await student.control("verification", "Verified");
  await student.close();

  await clickBoth(tab, desktop, "share-page=export", "save:masks.png", "save:masks.npy");
  const png = readFileSync(await saved("masks-fig4-step-500-masks.png"));
  assert.ok(png.includes(onSite.url + link));
  const { width, data } = await pixelsOf(tab, png);
  assert.ok(width === 2560 && new Set(data).size > 200);
  await saved("masks-fig4-step-500-masks.npy");
  await tab.close();
  assert.equal(await desktop.quit(), link);
});

test("it opens a picture and a table by their paths, and verifies links that hold them", async (t) => {
  const { link } = runNatively(paused);
  const tab = await visit(browser, link, onSite);
  t.after(() => tab.close());
  const csv = write("shapes.csv", table(200));
  for (const [path, kind] of [
    [photo, /input=picture/],
    [csv, /problem=table/],
  ]) {
    const desktop = start(t, link);
    await clickBoth(tab, desktop, "menu", "open");
    desktop.click(...(await tab.pointIn("field:open")));
    xdotool("type", path);
    xdotool("key", "Return");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("pick")]);
    if (path === csv) {
      await chooser.setFiles(csv);
      desktop.click(...(await tab.pointIn("train")));
    }
    await tab.press("close");
    windowTitled("Own data");
    const own = await desktop.quit();
    assert.match(own, kind);
    assert.equal(await start(t, write("own.lateral", own)).quit(), own);
    assert.equal((await tab.open(own)).verified, true);
    await tab.open(link);
  }
});
