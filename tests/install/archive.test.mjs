import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, visit, withoutFrames } from "../browser/page.mjs";
import { scratch, shell } from "../cli/program.mjs";

test("the archive runs from any folder with an empty environment", async (t) => {
  const cwd = scratch(t);
  shell("tar", ["-xzf", shell("tools/package.sh", []), "-C", cwd, "--strip-components=1"]);
  assert.match(readFileSync(`${cwd}/THIRD-PARTY-NOTICES.txt`, "utf8"), /danielbuechele.*Omar Cornut/s);
  for (const program of readdirSync(`${cwd}/bin`)) {
    assert.doesNotMatch(shell("ldd", [`bin/${program}`], { cwd }), /\.pixi|not found/);
  }

  const browser = await launch();
  t.after(() => browser.close());
  const tab = await visit(browser, "", { url: pathToFileURL(`${cwd}/lateral.html`).href, prepare: withoutFrames });
  const { link } = await tab.open("preset=experts-compare&zeta=2&step=1000");
  assert.equal(JSON.parse(shell(`${cwd}/bin/lateral`, ["run", link, "--json"], { env: {} })).verified, true);

  const desktop = spawn(`${cwd}/bin/lateral-desktop`, [link], {
    env: { DISPLAY: process.env.DISPLAY, XDG_DATA_HOME: cwd },
    stdio: "inherit",
  });
  t.after(() => desktop.kill());
  assert.match(shell("xdotool", ["search", "--sync", "--name", "verified"], { timeout: 60000 }), /^\d+/);
});
