// Files and folders are written whole or not at all.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { json, output, program, scratch, shell } from "./program.mjs";

const short = "preset=masks-fig2&steps=50";
const masksFiles = ["history.csv", "lateral.npy", "masks.npy", "this-run.lateral"];
const namesIn = (folder) => fs.readdirSync(folder).sort();
const contentsOf = (folder) => namesIn(folder).map((name) => [name, fs.readFileSync(`${folder}/${name}`)]);

test("a folder holds the last run's files and link, and no other run's", (t) => {
  const out = scratch(t);
  const table = `${scratch(t)}/table.csv`;
  fs.writeFileSync(table, ["x,y", ...Array.from({ length: 30 }, (_, x) => `${x},${x * x}`)].join("\n"));
  const written = new Set();
  for (const earlier of [
    [short],
    ...json(["params"])
      .find(({ key }) => key === "method")
      .choices.map((method) => [`preset=experts-fig4&step=0&method=${method}`]),
    ["preset=experts-fig4&step=0", "--data", table],
  ]) {
    output(["run", ...earlier, "--out", out, "--samples"]);
    for (const name of namesIn(out)) written.add(name);
    const { link } = json(["run", `${short}&seed=2`, "--out", out]);
    assert.deepEqual(namesIn(out), masksFiles, earlier[0]);
    assert.equal(fs.readFileSync(`${out}/this-run.lateral`, "utf8"), `${link}\n`);
  }
  assert.ok(["gate.npy", "biases.npy", "surface.npy"].every((name) => written.has(name)));
  assert.equal(json(["run", `${out}/this-run.lateral`]).verified, true);
});

test("files that Lateral did not write stay, whatever they are called", (t) => {
  const out = scratch(t);
  output(["run", short, "--out", out]);
  fs.copyFileSync(`${out}/masks.npy`, `${out}/masks-seed-1.npy`);
  shell("python", ["-c", "import numpy as np; np.save('samples', np.zeros(3, 'f4'))"], { cwd: out });
  for (const name of ["weights.npy", "masks.npy.partial"]) fs.writeFileSync(`${out}/${name}`, "mine");
  const own = () => contentsOf(out).filter(([name]) => !masksFiles.includes(name));
  const before = own();
  output(["run", `${short}&seed=2`, "--out", out]);
  assert.deepEqual([own().length, own()], [4, before]);
});

test("a file that is overwritten keeps its mode", (t) => {
  const out = scratch(t);
  const modes = { "masks.npy": 0o600, "this-run.lateral": 0o640, "figure.svg": 0o600 };
  for (const [name, mode] of Object.entries(modes)) fs.writeFileSync(`${out}/${name}`, "", { mode });
  output(["run", short, "--out", out]);
  output(["figure", short, "-o", `${out}/figure.svg`]);
  for (const [name, mode] of Object.entries(modes)) {
    const status = fs.statSync(`${out}/${name}`);
    assert.deepEqual([status.mode & 0o777, status.size > 0], [mode, true], name);
  }
});

test("a write that fails leaves everything as it was", (t) => {
  const out = scratch(t);
  output(["run", short, "--out", out, "--samples"]);
  output(["figure", short, "-o", `${out}/figure.svg`]);
  const before = contentsOf(out);
  for (const words of [
    ["run", `${short}&seed=2`, "--samples", "--out", out],
    ["run", `${short}&seed=2`, "--samples", "--out", `${out}/new/inner`],
    ["figure", `${short}&seed=2`, "-o", `${out}/figure.svg`],
  ]) {
    // A limit on the size of files stops root too, as a full disk would.
    const limited = ["-c", `trap '' XFSZ; ulimit -f 2; exec "$@"`, "bash", program, ...words];
    const { status, stderr } = spawnSync("bash", limited, { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, /Cannot write .*(samples.npy|figure.svg): File too large/);
    assert.deepEqual(contentsOf(out), before);
  }
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} while the samples are written leaves the folder as it was`, async (t) => {
    const out = scratch(t);
    output(["run", short, "--out", out, "--samples"]);
    const before = contentsOf(out);
    const running = spawn(program, ["run", "preset=masks-fig2&steps=300000", "--out", out, "--samples"]);
    const exit = once(running, "exit");
    const isLarge = (name) => fs.statSync(`${out}/${name}`, { throwIfNoEntry: false })?.size > 100_000;
    while (running.exitCode === null && !namesIn(out).some(isLarge)) await setTimeout(2);
    running.kill(signal);
    assert.deepEqual(await exit, [null, signal]);
    assert.deepEqual(contentsOf(out), before);
  });
}

test("a destination that cannot be written is noticed before training", (t) => {
  const out = scratch(t);
  const endless = "preset=masks-fig2&steps=10000000&units=64";
  fs.mkdirSync(`${out}/history.csv`);
  fs.writeFileSync(`${out}/file`, "");
  for (const words of [
    ["run", endless, "--out", out],
    ["run", endless, "--out", `${out}/file`],
    ["run", endless, "--out", `${out}/file/inner`],
    ["figure", endless, "-o", out],
    ["figure", endless, "-o", `${out}/missing/figure.svg`],
  ]) {
    const { status, stderr } = spawnSync(program, words, { encoding: "utf8", timeout: 5000 });
    assert.equal(status, 1, `${words.at(-1)}: ${stderr}`);
    assert.match(stderr, /Cannot (write|make the folder)/);
  }
  assert.deepEqual(namesIn(out), ["file", "history.csv"]);
});
