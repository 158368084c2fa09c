// Each parameter at both ends of its range, and each limit, under a cap on memory and processor time.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { json, program, scratch } from "./program.mjs";

function capped(...words) {
  return spawnSync("prlimit", ["--as=1500000000", "--cpu=30", program, ...words, "--json"], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}

function assertRuns(...words) {
  const { status, stdout, stderr } = capped("run", ...words);
  assert.equal(status, 0, `${words}: ${stderr}`);
  return JSON.parse(stdout);
}

function assertRefused(pattern, ...words) {
  const { status, stderr } = capped("run", ...words);
  assert.equal(status, 2, `${words}: ${stderr}`);
  assert.match(stderr, pattern);
}

const parameters = json(["params"]).filter(({ lab, timing }) => lab && timing !== "view");

/** The first preset, or the first with one choice changed, in which a parameter has an effect. */
function linkUsing({ lab, key, default: usual, min, max }) {
  const presets = json(["presets"])
    .filter((preset) => preset.lab === lab)
    .map((preset) => `preset=${preset.key}`);
  const choices = parameters
    .filter((other) => other.lab === lab)
    .flatMap((other) => (other.choices ?? []).map((choice) => `&${other.key}=${choice}`));
  const candidates = [...presets, ...choices.map((choice) => presets[0] + choice)].map((link) => `${link}&b=off&c=off`);
  const found = candidates.find((link) => {
    const { status, stdout } = capped("run", `${link}&${key}=${usual === min ? max : min}&step=0`);
    return status === 0 && !JSON.parse(stdout).warnings.some((warning) => warning.startsWith(`${key} has no effect`));
  });
  assert.ok(found, `${key} never has an effect`);
  return found;
}

test("both ends of every range give a result, and one step beyond is refused", () => {
  for (const parameter of parameters.filter(({ min }) => min !== undefined)) {
    const { key, min, max } = parameter;
    const link = linkUsing(parameter);
    for (const end of [min, max]) {
      const short = end === min && ["steps", "epochs"].includes(key);
      assert.match(assertRuns(`${link}&${key}=${end}${short ? "" : "&step=60"}`).status, /^(ok|diverged)$/);
    }
    for (const beyond of [min - 1, max + 1]) assertRefused(new RegExp(`${key} cannot be`), `${link}&${key}=${beyond}`);
  }
});

test("the largest networks train", () => {
  assert.equal(assertRuns("preset=masks-fig4&side=32&units=128&steps=10000000&step=500").step, 500);
  assert.equal(assertRuns("preset=experts-fig4&experts=1024&hidden=32&epochs=10000&rate=0.001&step=500").step, 500);
});

test("files past their limits are refused", (t) => {
  const file = `${scratch(t)}/large`;
  writeFileSync(file, `x,y\n${"1,2\n3,5\n".repeat(100000)}`);
  assertRuns("preset=experts-fig4&step=10", "--data", file);
  writeFileSync(file, "4,4\n", { flag: "a" });
  assertRefused(/200,000/, "preset=experts-fig4", "--data", file);
  truncateSync(file, 2 ** 32);
  assertRefused(/50 MB/, "preset=experts-fig4", "--data", file);
  assertRefused(/16 MB/, file);
});

test("a formula past its limits is refused", () => {
  assertRuns(`preset=experts-fig4&step=10&formula=${"1*".repeat(499)}x`);
  assertRefused(/1,000/, `preset=experts-fig4&formula=${"x+".repeat(500)}x`);
  assertRefused(/64/, `preset=experts-fig4&formula=${"(".repeat(65)}x${")".repeat(65)}`);
});
