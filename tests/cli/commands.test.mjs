import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { call, json, output, scratch, sweep } from "./program.mjs";

const short = "preset=masks-fig2&steps=200";

function numpy(folder, program) {
  const prelude = "import json, numpy as np\nload = lambda name: np.load(name + '.npy')\n";
  return JSON.parse(execFileSync("python", ["-c", prelude + program], { cwd: folder }));
}

test("run --json describes run a, and the others alike", () => {
  const { others, ...lead } = json(["run", "preset=experts-compare&epochs=2"]);
  const keys = ["check", "link", "metrics", "status", "step", "train_seconds", "verified", "warnings"];
  for (const run of [lead, others.b, others.c]) assert.deepEqual(Object.keys(run).sort(), keys);
  assert.equal(lead.link, `#v=1&check=${lead.check}&preset=experts-compare&epochs=2&step=82`);
  assert.equal(lead.verified, null);
  assert.notEqual(lead.metrics.rmse, others.b.metrics.rmse);
});

test("a link is taken as a URL, a fragment or a file", (t) => {
  const { link } = json(["run", short]);
  const file = `${scratch(t)}/week 3.lateral`;
  writeFileSync(file, `\uFEFFhttps://example.org/${link}\r\n`);
  output(["figure", short, "-o", `${file}.svg`]);
  for (const form of [link, link.slice(1), `https://example.org/?from=mail${link}`, file, `${file}.svg`]) {
    assert.equal(json(["run", form]).verified, true);
  }
});

test("a lesson alone is a link to its step, as in the page", () => {
  assert.match(json(["run", "lesson=pca&lesson-step=2"]).link, /&preset=masks-.*&lesson=pca&lesson-step=2&/);
});

test("exit codes tell a result from a bad file, bad input and a failed check", (t) => {
  const file = `${scratch(t)}/file`;
  writeFileSync(file, "");
  const { link, check } = json(["run", short]);
  assert.equal(json(["run", "preset=masks-fig4&rate=1"]).status, "diverged");
  for (const [status, words, message] of [
    [1, ["run", "missing.lateral"], /Cannot read missing.lateral/],
    [1, ["run", "missing.svg"], /Cannot read missing.svg/],
    [1, ["run", short, "--data", "missing.png"], /Cannot read missing.png/],
    [1, ["run", short, "--out", `${file}/out`], /Cannot make the folder/],
    [1, ["figure", short, "-o", `${file}/figure.svg`], /Cannot write/],
    [2, ["run", `${short}&units=0`], /units cannot be "0"/],
    [2, ["run", file], /is empty/],
    [2, ["run", "https://example.org/index.html"], /holds no experiment/],
    [2, ["run", `${short}&lesson=nope`], /lesson cannot be "nope". It must be tour, /],
    [2, ["run", `${short}&lesson=tour&lesson-step=99`], /lesson-step cannot be 99/],
    [2, ["run", `${short}&lesson-text=abc`], /damaged/],
    [2, ["figure", short, "-o", `${file}.PNG`], /writes SVG/],
    [2, ["run", short, "--samples"], /--out/],
    [2, ["sweep", short, "--vary", "beta=1,x"], /beta cannot be "x"/],
    [2, ["sweep", short, "--vary", "beta"], /a key and its values/],
    [2, ["figure", short, "--view", "nope"], /may be masks, /],
    [2, ["train"], /subcommand/],
  ]) {
    const result = call(words);
    assert.equal(result.status, status, words.join(" "));
    assert.match(result.stderr, message);
    assert.equal(result.stdout, "");
  }
  const failed = call(["run", link.replace(check, `${check.slice(0, 8)}00000000`), "--json"]);
  assert.equal(failed.status, 3);
  assert.equal(JSON.parse(failed.stdout).verified, false);
});

test("NumPy can replay a run from what --out and --samples write", (t) => {
  const folder = scratch(t);
  const link = "preset=masks-fig2&rule=oja&anneal=off&at50.input=bars";
  output(["run", `${link}&step=0`, "--out", `${folder}/start`]);
  output(["run", `${link}&step=100`, "--out", `${folder}/end`, "--samples"]);
  const replay = `
w = load('start/masks').reshape(3, 100).T.astype(float)
for x in load('end/samples'):
    y = w.T @ x
    w += 0.05 * np.outer(x - w @ y, y)
print(json.dumps([abs(w.T - load('end/masks').reshape(3, 100)).max(), load('end/samples').shape, load('end/lateral').shape]))`;
  const [difference, ...shapes] = numpy(folder, replay);
  assert.ok(difference < 1e-4, `${difference}`);
  assert.deepEqual(shapes, [
    [100, 100],
    [3, 3],
  ]);
  assert.match(readFileSync(`${folder}/end/history.csv`, "utf8"), /^step,error\n\d+,[\d.]+\n/);
});

test("the experts' arrays have the documented shapes", (t) => {
  const folder = scratch(t);
  output(["run", "preset=experts-fig4&epochs=3&experts=7", "--out", folder, "--samples"]);
  const shapes = numpy(folder, "print(json.dumps([load(name).shape for name in ('weights', 'surface', 'samples')]))");
  assert.deepEqual(shapes, [[7, 2, 3], [4, 7], [123]]);
});

test("a sweep's rows are in order on any number of threads, and each link gives its row", () => {
  const words = [`${short}&seed=4&b.lateral=off`, "--vary", "beta=0.5,1", "--vary", "units=2,3", "--seeds", "2"];
  const rows = sweep(...words, "--threads", "1");
  assert.deepEqual(sweep(...words, "--threads", "5"), rows);
  assert.deepEqual(rows.map(({ beta, units, seed }) => [beta, units, seed].join()).slice(2, 5), [
    "0.5,3,4",
    "0.5,3,5",
    "1,2,4",
  ]);
  const report = json(["run", rows[5].link]);
  assert.equal(report.verified, true);
  assert.ok(Math.abs(report.others.b.metrics.error - rows[5]["b.error"]) < 1e-6);
  const links = output(["sweep", ...words, "--links"])
    .trim()
    .split("\n");
  assert.equal(json(["run", links[5]]).link, rows[5].link);
});

test("a figure is an SVG that carries its link", () => {
  for (const words of [[short], [`${short}&seeds=3`, "--view", "spread"], [`${short}&sweep=beta`, "--view", "sweep"]]) {
    const svg = output(["figure", ...words]);
    assert.match(svg, /<svg .*<\/svg>/s);
    assert.ok(svg.includes(json(["run", words[0]]).link.replaceAll("&", "&amp;")));
  }
});

test("every parameter explains itself, and every preset has a caption", () => {
  for (const { key, label, help } of json(["params"])) assert.ok(label && help.endsWith("."), key);
  assert.equal(json(["params"]).find(({ key }) => key === "match-zeta").default, "inf");
  for (const { key, caption } of json(["presets"])) assert.ok(caption.length > 20, key);
});
