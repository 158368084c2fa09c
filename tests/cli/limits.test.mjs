// Each parameter at both ends of its range, and each limit, under a cap on memory and processor time.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { json, packed, program, scratch } from "./program.mjs";

function capped(...words) {
  return spawnSync("prlimit", ["--as=1500000000", "--cpu=30", program, ...words], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}

function assertRuns(...words) {
  const { status, stdout, stderr } = capped("run", ...words, "--json");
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
    const { status, stdout } = capped("run", `${link}&${key}=${usual === min ? max : min}&step=0`, "--json");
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

test("both ends of the seed and of the view's ranges are drawn, and one step beyond is refused", () => {
  const starts = { masks: "preset=masks-fig2&steps=50", experts: "preset=experts-fig4&epochs=1" };
  for (const { lab, key, timing, min, max } of json(["params"])) {
    if (min === undefined || (lab && timing !== "view")) continue;
    const link = starts[lab ?? "experts"];
    for (const end of [min, max]) {
      const { status, stdout, stderr } = capped("figure", `${link}&${key}=${end}`);
      assert.equal(status, 0, `${key}=${end}: ${stderr}`);
      assert.doesNotMatch(stdout, /\b(nan|inf)\b/);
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

test("a table may have 16 inputs, and no more", (t) => {
  const file = `${scratch(t)}/wide.csv`;
  const names = Array.from({ length: 18 }, (_, column) => `c${column}`);
  const rows = Array.from({ length: 30 }, (_, row) => names.map((_, column) => Math.sin(row * (column + 1))));
  writeFileSync(file, [names, ...rows].join("\n"));
  const words = ["preset=experts-fig4&experts=1024&hidden=32&step=10", "--data", file, "--input"];
  assertRuns(...words, names.slice(0, 16).join());
  assertRefused(/limit is 16/, ...words, names.slice(0, 17).join());
});

/** A grey PNG with broad stripes. */
function picture(width, height) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const row = Buffer.from(Array.from({ length: width + 1 }, (_, x) => (x % 200 < 100 ? 0 : 255)));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc(row.length * height, row), { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

test("a picture may have 50 megapixels, and no more", (t) => {
  const file = `${scratch(t)}/large.png`;
  writeFileSync(file, picture(10000, 5000));
  assertRuns("preset=masks-photos&step=10", "--data", file);
  writeFileSync(file, picture(10000, 5001));
  assertRefused(/50 megapixels/, "preset=masks-photos", "--data", file);
});

test("a link is read up to its limits, and refused past them", (t) => {
  const file = `${scratch(t)}/large.lateral`;
  const holding = (link) => {
    writeFileSync(file, link);
    return file;
  };
  for (const [address, most, message] of [
    ["https://example.org/", 2 ** 20, /1 MB/],
    ["", 2 ** 24, /16 MB/],
  ]) {
    const link = `${address}#preset=masks-fig2&step=10`;
    assertRuns(holding(link.padEnd(most, "&")));
    assertRefused(message, holding(link.padEnd(most + 1, "&")));
  }
  const unpackingTo = (size) => holding(`preset=experts-fig4&problem=table&data=${packed(Buffer.alloc(size))}`);
  assertRefused(/does not hold a table/, unpackingTo(2 ** 24));
  assertRefused(/16 MB/, unpackingTo(2 ** 24 + 1));

  const changes = Array.from({ length: 1000 }, (_, step) => `&at${step + 1}.rate=${(step + 1) / 1e5}`).join("");
  assertRuns(`preset=masks-fig2&step=1001${changes}`);
  assertRefused(/limit is 1,000/, `preset=masks-fig2&at0.beta=2${changes}`);
});

test("a formula past its limits is refused", () => {
  assertRuns(`preset=experts-fig4&step=10&formula=${"1*".repeat(499)}x`);
  assertRefused(/1,000/, `preset=experts-fig4&formula=${"x+".repeat(500)}x`);
  assertRuns(`preset=experts-fig4&step=10&formula=${"(".repeat(64)}x${")".repeat(64)}`);
  assertRefused(/64/, `preset=experts-fig4&formula=${"(".repeat(65)}x${")".repeat(65)}`);
});
