// Uses the desktop program on a virtual display of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { runNatively } from "../browser/page.mjs";

const program = fileURLToPath(new URL("../../dist/bin/lateral-desktop", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "lateral-"));
const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]);
const [display] = await once(server.stdout, "data");
const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WAYLAND_DISPLAY: undefined };
after(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

const xdotool = (...words) => execFileSync("xdotool", words, { env, timeout: 60000, encoding: "utf8" }).trim();
const windowTitled = (pattern) => xdotool("search", "--sync", "--name", pattern).split("\n")[0];

test("it verifies a .lateral file, takes the keys and the mouse, and leaves a link that verifies", async (t) => {
  const file = join(folder, "class.lateral");
  writeFileSync(file, `${runNatively("preset=masks-fig4&step=500").link}\n`);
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

  const blind = spawnSync(program, [], { env: { XDG_RUNTIME_DIR: folder }, encoding: "utf8" });
  assert.equal(blind.status, 1);
  assert.match(blind.stderr, /no display/);
});
