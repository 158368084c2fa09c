import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, visit, withoutFrames } from "../browser/page.mjs";
import { json, scratch } from "../cli/program.mjs";

const shell = (program, words, options) => execFileSync(program, words, { encoding: "utf8", ...options }).trim();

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

  const { DISPLAY, XAUTHORITY } = process.env;
  const desktop = spawn(`${cwd}/bin/lateral-desktop`, [link], { env: { DISPLAY, XAUTHORITY }, stdio: "inherit" });
  t.after(() => desktop.kill());
  assert.match(shell("xdotool", ["search", "--sync", "--name", "verified"], { timeout: 60000 }), /^\d+/);
});

test("another CMake project uses the core from a git URL", () => {
  const folder = `${process.cwd()}/build/example`;
  rmSync(folder, { recursive: true, force: true });
  shell("cmake", [
    ...["-S", "tests/example", "-B", folder, "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release"],
    ...["-DCMAKE_C_COMPILER=clang", "-DCMAKE_CXX_COMPILER=clang++", `-DCMAKE_PREFIX_PATH=${process.env.CONDA_PREFIX}`],
    `-DCMAKE_CXX_COMPILER_LAUNCHER=ccache;base_dir=${process.cwd()}`,
    `-DLATERAL_URL=${pathToFileURL(process.cwd())}`,
    `-DLATERAL_TAG=${shell("git", ["rev-parse", "HEAD"])}`,
  ]);
  shell("cmake", ["--build", folder]);
  const { check } = JSON.parse(shell(`${folder}/example`, []));
  assert.equal(check, json(["run", "preset=experts-fig4&zeta=1"]).check);
});

test("./run serves the page on loopback", async (t) => {
  const server = spawn("python", ["tools/serve.py", "dist/web"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const line = await new Promise((resolve) => server.stdout.once("data", resolve));
  const page = await fetch(String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
  assert.equal(await page.text(), readFileSync("dist/web/index.html", "utf8"));
});
