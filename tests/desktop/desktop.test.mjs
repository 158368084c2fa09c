// Uses the desktop program as a person would.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { folder, write } from "../browser/exchange.mjs";
import { runNatively } from "../cli/program.mjs";
import { env, program, windowTitled, xdotool } from "./display.mjs";

test("it verifies a .lateral file, takes the keys and the mouse, and leaves a link that verifies", async (t) => {
  const file = write("class.lateral", `${runNatively("preset=masks-fig4&step=500").link}\n`);
  const desktop = spawn(program, [file], { env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => desktop.kill());
  const window = windowTitled("verified");
  xdotool("windowfocus", "--sync", window);
  xdotool("key", "n");
  // The middle of the bar is the timeline.
  xdotool("mousemove", "--window", window, "760", "27", "click", "1");
  xdotool("key", "ctrl+q");

  const link = (await text(desktop.stdout)).trim();
  assert.match(link, /preset=masks-fig4&seed=2&step=\d{4,}$/);
  assert.equal(runNatively(link).verified, true);
});

test("a bad link is refused by name, and a missing display is explained", () => {
  const refused = spawnSync(program, ["preset=masks-fig4&betta=2"], { env, encoding: "utf8" });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /betta/);

  const blind = spawnSync(program, [], { env: { XDG_RUNTIME_DIR: folder, XDG_DATA_HOME: folder }, encoding: "utf8" });
  assert.equal(blind.status, 1);
  assert.match(blind.stderr, /no display/);
});
