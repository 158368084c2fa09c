// Checks that every released link still gives its recorded result, at every SIMD width that this processor has.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { promisify } from "node:util";
import { corpus, presetLinks } from "../corpus/corpus.mjs";
import { json, output, program } from "./program.mjs";

/** The x86 instruction sets, widest first, each with the value of LATERAL_SIMD that selects it. */
const instructionSets = [
  { name: "AVX3", setting: "" },
  { name: "AVX2", setting: "avx2" },
  { name: "SSE2", setting: "baseline" },
];

/** The name of the instruction set that the program chooses under a value of LATERAL_SIMD. */
function chosenInstructions(setting) {
  return output(["--version"], { LATERAL_SIMD: setting }).match(/\((\w+)\)/)[1];
}

/** The widest instruction set that the processor has, and all narrower ones. Other processors than x86 have one. */
function availableInstructionSets() {
  const widest = chosenInstructions("");
  const index = instructionSets.findIndex(({ name }) => name === widest);
  return index >= 0 ? instructionSets.slice(index) : [{ name: widest, setting: "" }];
}

/** Runs every link of the corpus, one on each core at a time, and returns a map from link to report. */
async function runCorpus(setting) {
  const options = { env: { ...process.env, LATERAL_SIMD: setting }, maxBuffer: 1 << 28 };
  const reports = new Map();
  // The workers share one iterator, so each link is run once.
  const remainingLinks = corpus.values();
  const work = async () => {
    for (const link of remainingLinks) {
      const { stdout } = await promisify(execFile)(program, ["run", link, "--json"], options);
      reports.set(link, JSON.parse(stdout));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return reports;
}

for (const { name, setting } of availableInstructionSets()) {
  test(`every link in the corpus is verified with ${name}`, async () => {
    assert.equal(chosenInstructions(setting), name, `LATERAL_SIMD=${setting} has no effect`);
    const reports = await runCorpus(setting);
    for (const link of corpus) assert.equal(reports.get(link).verified, true, link.slice(0, 300));
    assert.ok(reports.values().some(({ status }) => status === "diverged"));
  });
}

test("the corpus has every preset and every choice", () => {
  const presets = json(["presets"]);
  for (const { key } of presets)
    assert.ok(
      presetLinks.some((link) => link.includes(`&preset=${key}&`)),
      key,
    );
  const text = `&${[...corpus, ...presets.map(({ settings }) => settings)].join("&")}&`;
  for (const { key, choices = [], default: defaultChoice, timing } of json(["params"])) {
    if (timing === "view") continue;
    for (const choice of choices)
      assert.ok(choice === defaultChoice || new RegExp(`[&.]${key}=${choice}&`).test(text), `${key}=${choice}`);
  }
});
