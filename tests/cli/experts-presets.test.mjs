// Checks what each experts preset's caption promises, on medians over 20 seeds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, median, sweep } from "./program.mjs";

/** For each link, the range that a metric's median, or the ratio of two medians, must lie in. */
const promises = {
  "experts-compare": {
    rmse: [0, 0.015],
    "epochs_to_target/b.epochs_to_target": [0, 0.65],
    "epochs_to_target/c.epochs_to_target": [0.8, 1.25],
    "max_jump/c.max_jump": [0, 0.8],
    row_sum: [2.3, 2.32],
  },
  "experts-regions": { "epochs_to_target/b.epochs_to_target": [0, 0.5] },
  "experts-scarce": { "rmse/b.rmse": [0, 0.5] },
  "experts-vq": { "rmse/b.rmse": [0, 0.5], regions: [38, 52] },
  "experts-plane": { "rmse/b.rmse": [0, 0.7], regions: [100, 135] },
  "experts-spirals": { error_rate: [0, 0.02], "b.error_rate": [0, 0.02], regions: [14, 22] },
  "experts-spirals&problem=rings&epochs=20&b=off": { error_rate: [0, 0.02] },
  "experts-owe&c.start=independent": { estimator_rmse: [0, 0.02], "c.estimator_rmse": [0.1, 1] },
  "experts-bfgs": { "rmse/b.rmse": [0, 0.8], "max_jump/b.max_jump": [2, 5], "c.rmse/b.rmse": [0.8, 1.25] },
  "experts-connections": {
    "epochs_to_target/b.epochs_to_target": [0.75, 1.33],
    "c.epochs_to_target/b.epochs_to_target": [0, 0.75],
  },
  "experts-baselines": { rmse: [0, 0.02], "b.rmse": [0, 0.02], "c.rmse": [0, 0.02] },
};

for (const [link, ranges] of Object.entries(promises)) {
  test(`${link} gives what it promises`, () => {
    const rows = sweep(`preset=${link}`, "--seeds", "20");
    assert.deepEqual(new Set(rows.map((row) => row.status)), new Set(["ok"]));
    for (const [metrics, [low, high]] of Object.entries(ranges)) {
      const [numerator, denominator = 1] = metrics.split("/").map((metric) => median(rows, metric));
      assert.ok(Number.isFinite(denominator), `${metrics} has nothing to divide by`);
      const value = numerator / denominator;
      assert.ok(value >= low && value <= high, `${metrics} is ${value}`);
    }
  });
}

test("on a codebook, the matched rate follows the row sum, and does as well as sharing while steps are small", () => {
  const rows = sweep("preset=experts-vq&rate=0.05&b.rate=matched&c.zeta=inf", "--seeds", "20");
  assert.ok(median(rows, "b.rmse") < 0.75 * median(rows, "c.rmse"));
  assert.ok(Math.abs(median(rows, "b.rmse") / median(rows, "rmse") - 1) < 0.25);
});

test("410 and 1,024 experts learn with normalised rows, and diverge without", () => {
  for (const experts of [410, 1024]) {
    const report = json(["run", `preset=experts-fig4&experts=${experts}&rate=0.23&normalise=on&b.normalise=off`]);
    assert.deepEqual([report.status, report.others.b.status], ["ok", "diverged"]);
    assert.ok(report.metrics.rmse < 0.02);
  }
});
