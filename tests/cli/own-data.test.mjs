// Which outputs hold the user's data, and how a sweep's links get theirs back.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { call, json, output, program, scratch, shell, sweep } from "./program.mjs";

const photo = "src/masks/inputs/photos/flower.png";
const onTable = "preset=experts-fig4&epochs=1";
const onPhoto = "preset=masks-photos&steps=20";
const dataIn = (link) => link.match(/data=([\w-]{100,})/)[1];

function save(t, name, content) {
  const path = join(scratch(t), name);
  writeFileSync(path, content);
  return path;
}

function table(t, rows, frequency = 1) {
  const lines = Array.from({ length: rows }, (_, row) => [Math.sin(row), Math.cos(3 * row), Math.sin(frequency * row)]);
  return save(t, "table.csv", ["x,y,z", ...lines].join("\n"));
}

test("an output that holds the data says so, wherever the data came from, and no other does", (t) => {
  const out = scratch(t);
  const inFile = save(t, "own.lateral", json(["run", onPhoto, "--data", photo]).link);
  for (const source of [[onPhoto, "--data", photo], [onTable, "--data", table(t, 50)], [inFile], [onPhoto]]) {
    const holdsData = source[0] !== onPhoto || source.length > 1;
    for (const [[command, ...options], message] of [
      [["run"], /report holds your data/],
      [["run", "--json"], /report holds your data/],
      [["run", "--out", out, "--samples"], /this-run.lateral holds your data, and samples.npy/],
      [["figure"], /figure holds your data/],
      [["figure", "-o", `${out}/figure.svg`], /figure holds your data/],
      [["sweep"], /refer to your data/],
      [["sweep", "--links"], /refer to your data/],
    ]) {
      const { status, stderr } = call([command, ...source, ...options]);
      assert.equal(status, 0, stderr);
      if (holdsData) assert.match(stderr, message);
      else assert.doesNotMatch(stderr, /your data/);
    }
  }
});

test("data that no run uses stays out of figures and sweeps, whose links still verify", (t) => {
  const data = dataIn(json(["run", onPhoto, "--data", photo]).link);
  const file = save(t, "unused.lateral", `${onPhoto}&data=${data}`);
  const { stderr } = call(["figure", file, "-o", `${file}.svg`]);
  assert.doesNotMatch(stderr + readFileSync(`${file}.svg`, "utf8"), /your data|data=/);
  assert.equal(json(["run", `${file}.svg`]).verified, true);
  assert.doesNotMatch(output(["sweep", file, "--links"]), /data=/);

  const [built, own] = sweep(file, "--vary", "input=bars,picture");
  assert.equal(json(["run", built.link]).verified, true);
  assert.equal(json(["run", own.link, "--data", file]).verified, true);
});

test("a sweep's rows leave the data out, and each verifies with the same data", (t) => {
  const data = ["--data", table(t, 20_000), "--input", "x,y", "--target", "z"];
  const words = ["--vary", "zeta=1,inf", "--seeds", "2"];
  const { link } = json(["run", onTable, ...data]);
  assert.ok(link.length > 131_072, "The data must be longer than a cell of Python's csv may be.");
  const file = save(t, "own.lateral", link);

  const read = "import csv, json, sys; print(json.dumps(list(csv.DictReader(sys.stdin))))";
  const csv = output(["sweep", onTable, ...data, ...words]);
  assert.ok(csv.length < 2000);
  assert.equal(output(["sweep", file, ...words]), csv);
  const row = JSON.parse(shell("python", ["-c", read], { input: csv })).at(-1);
  for (const source of [data, ["--data", file]]) {
    const report = json(["run", row.link, ...source]);
    assert.equal(report.verified, true);
    assert.ok(Math.abs(report.metrics.rmse / row.rmse - 1) < 1e-6);
  }

  const pipeline = `lateral sweep '${onTable}' "$@" --seeds 2 --links | xargs -I LINK lateral run LINK "$@" --json`;
  const options = { env: { PATH: `${dirname(program)}:${process.env.PATH}` }, stdio: "pipe", maxBuffer: 1 << 26 };
  const reports = shell("bash", ["-o", "pipefail", "-c", pipeline, "bash", ...data], options).split("\n");
  assert.deepEqual([reports.length, JSON.parse(reports[0]).link], [2, link]);
});

test("a sweep's link runs on no other data, and not without its own", (t) => {
  const path = table(t, 50);
  const [{ link }] = sweep(onTable, "--data", path);
  const unchecked = output(["sweep", onTable, "--data", path, "--links"]).trim();
  for (const [words, message] of [
    [[link], /does not hold that data/],
    [[unchecked], /does not hold that data/],
    [[unchecked, "--data", table(t, 50, 2)], /does not give the data/],
    [[link, "--data", path, "--target", "y"], /does not give the data/],
    [[link, "--data", save(t, "plain.lateral", onTable)], /does not give the data/],
    [[onTable, "--data", save(t, "plain.lateral", onTable)], /only for a link from a sweep/],
  ]) {
    const { status, stdout, stderr } = call(["run", ...words]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

test("the data of a compared run and of a mid-run change is left out too", (t) => {
  const data = dataIn(json(["run", onPhoto, "--data", photo]).link);
  const file = save(t, "own.lateral", `${onPhoto}&at10.input=picture&at10.data=${data}&b.input=picture&b.data=${data}`);
  const [{ link }] = sweep(file);
  assert.ok(link.length < 300);
  assert.equal(json(["run", link, "--data", file]).verified, true);
});
