import assert from "node:assert/strict";
import { test } from "node:test";
import { corpus, presetLinks } from "../corpus/corpus.mjs";
import { json, output } from "./program.mjs";

for (const [name, env] of [
  ["the widest instructions", {}],
  ["the narrowest instructions", { LATERAL_SIMD: "baseline" }],
]) {
  test(`every link in the corpus is verified with ${name}`, () => {
    const reports = corpus.map((link) => json(["run", link], env));
    for (const [index, report] of reports.entries()) assert.equal(report.verified, true, corpus[index].slice(0, 300));
    assert.ok(reports.some(({ status }) => status === "diverged"));
  });
}

test("LATERAL_SIMD=baseline takes effect", () => {
  assert.match(output(["--version"], { LATERAL_SIMD: "baseline" }), /SSE2/);
});

test("the corpus has every preset and every choice", () => {
  const presets = json(["presets"]);
  for (const { key } of presets)
    assert.ok(
      presetLinks.some((link) => link.includes(`&preset=${key}&`)),
      key,
    );
  const text = `&${[...corpus, ...presets.map(({ settings }) => settings)].join("&")}&`;
  for (const { key, choices = [], default: usual, timing } of json(["params"])) {
    if (timing === "view") continue;
    for (const choice of choices)
      assert.ok(choice === usual || new RegExp(`[&.]${key}=${choice}&`).test(text), `${key}=${choice}`);
  }
});
