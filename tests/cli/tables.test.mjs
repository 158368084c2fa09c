// A user's own table, from the file to the trained run.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { inflateSync } from "node:zlib";
import { call, json, output, packed, scratch, sweep } from "./program.mjs";

const preset = "preset=experts-fig4";

/** Saves a table whose rows `make` gives, from their number and a source of numbers in [0, 1). */
function save(t, header, count, make) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const rows = Array.from({ length: count }, (_, row) => make(row, random).join(","));
  const path = join(scratch(t), "table.csv");
  writeFileSync(path, [header, ...rows].join("\n"));
  return path;
}

// Sorted by class, as tables often are.
const kinds = (t, names = ["ash", "elm", "oak"]) =>
  save(t, "remark,width,height,kind", 300, (row, random) => {
    const kind = Math.floor(row / 100);
    return [`secret ${row}`, kind + 1.1 * random(), 5000 * (kind % 2) + 9000 * random(), names[kind]];
  });

const wave = (t, unit = 1) =>
  save(t, "x,phase,y", 600, (_, random) => {
    const [x, phase] = [Math.round(600 * random()) / 100, Math.round(300 * random()) / 100];
    return [x, phase, unit * Math.round(1000 * Math.sin(x + phase))];
  });

const names = (count) => Array.from({ length: count }, (_, column) => `c${column}`).join(",");
const median = (rows, key) => rows.map((row) => Number(row[key] || Infinity)).sort((a, b) => a - b)[rows.length >> 1];
const dataIn = (link) => link.match(/data=([\w-]+)/)[1];
const unpacked = (link) => inflateSync(Buffer.from(dataIn(link), "base64url").subarray(4));

function refusal(words) {
  const { status, stderr } = call(["run", ...words]);
  assert.equal(status, 2, stderr);
  return stderr;
}

test("classes are learned from every preset, by name or number", (t) => {
  const path = kinds(t);
  for (const { key } of json(["presets"]).filter(({ key }) => key.startsWith("experts"))) {
    const report = json(["run", `preset=${key}`, "--data", path]);
    for (const run of [report, ...Object.values(report.others)]) assert.ok(run.metrics.error_rate < 0.15, key);
    assert.doesNotMatch(report.warnings.join(), /no effect/);
  }
  const rate = (file) => json(["run", preset, "--data", file]).metrics.error_rate;
  assert.equal(rate(kinds(t, [2, "9.0", 10])), rate(path));
});

test("a number is learned, and its error is in its own units", (t) => {
  const path = wave(t);
  // Answering the mean would give about 700.
  for (const columns of [[], ["--context", "phase"]]) {
    assert.ok(median(sweep(preset, "--data", path, "--seeds", "5", ...columns), "rmse") < 200);
  }
  const rmse = (file) => json(["run", preset, "--data", file]).metrics.rmse;
  assert.ok(Math.abs(rmse(wave(t, 1000)) / rmse(path) / 1000 - 1) < 0.01);
});

test("held-out rows are not trained on", (t) => {
  const noise = save(t, "a,b,coin", 200, (_, random) => [random(), random(), random() < 0.5 ? "heads" : "tails"]);
  assert.ok(median(sweep(`${preset}&lambda=0.0001&zeta=inf`, "--data", noise, "--seeds", "5"), "error_rate") > 0.3);
});

test("the link holds the chosen columns alone, and brings the run back", (t) => {
  const { link, check } = json(["run", `${preset}&rate=0.07`, "--data", kinds(t)]);
  assert.match(link, /&rate=0\.07&/);
  assert.match(unpacked(link).toString(), /width.*height.*kind/s);
  assert.doesNotMatch(unpacked(link).toString(), /remark|secret/);
  const again = json(["run", link], { LATERAL_SIMD: "baseline" });
  assert.deepEqual([again.verified, again.check, again.warnings], [true, check, []]);
});

test("rows that lack a chosen value are counted", (t) => {
  const path = save(t, "x,other,y", 30, (row) => [row < 2 ? "NA" : row, "", row === 9 ? "" : row * row]);
  const { warnings } = json(["run", preset, "--data", path]);
  assert.match(warnings.join(" "), /Of 27 rows, 5 are held out.*3 rows with missing values.*Not used: "other"/);
});

test("tables that cannot be learned from are refused with the cause", (t) => {
  for (const [count, make, cause] of [
    [9, (row) => [row, row * row], /At least 10/],
    [20, (row) => [7, row], /"x" is 7 in every/],
    [20, (row) => [row, "same"], /only one class/],
    [40, (row) => [row, `name ${row}`], /Line 34.*limit is 32/],
    [20, (row) => [row === 3 ? 1e300 : row, row], /Line 5.*too large/],
    [200_001, (row) => [row, row], /200,000 rows/],
  ]) {
    assert.match(refusal([preset, "--data", save(t, "x,y", count, make), "--input", "x", "--target", "y"]), cause);
  }
  const wide = save(t, names(18), 20, (_, random) => Array.from({ length: 18 }, random));
  assert.match(refusal([preset, "--data", wide, "--input", names(17)]), /limit is 16/);
});

test("damaged data is refused", (t) => {
  const { link } = json(["run", preset, "--data", kinds(t)]);
  const bytes = unpacked(link);
  const start = `${preset}&problem=table&data=`;
  assert.equal(json(["run", start + packed(bytes)]).status, "ok");
  const noSuchClass = Buffer.concat([bytes.subarray(0, -1), Buffer.from([3])]);
  for (const data of [dataIn(link).slice(0, 500), ...[bytes.subarray(0, -1), noSuchClass].map(packed)]) {
    assert.match(refusal([start + data]), /damaged|does not hold a table/);
  }
});

test("the largest table fits a link", (t) => {
  const path = save(t, names(17), 200_000, (_, random) => Array.from({ length: 17 }, () => random().toFixed(12)));
  const file = join(scratch(t), "large.lateral");
  writeFileSync(file, json(["run", `${preset}&epochs=1`, "--data", path]).link);
  assert.equal(json(["run", file]).verified, true);
});

test("markup in names stays text in a figure", (t) => {
  const path = join(scratch(t), "predictions.svg");
  output(["figure", preset, "--data", kinds(t, ["<b>ash", "elm", "oak"]), "--view", "predictions", "-o", path]);
  assert.match(readFileSync(path, "utf8"), />&lt;b&gt;ash</);
});
