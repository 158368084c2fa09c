// Checks that each masks preset gives the results that its caption and the manual describe, as medians over 20 seeds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { median, sweep } from "./program.mjs";

/** For each link, the range that each metric's median must lie in. */
const expectedRanges = {
  "masks-fig4": { error_ratio: [1, 1.01], overlap: [0.98, 1], inhibitory: [0.4, 0.6], correlation: [0, 0.04] },
  "masks-fig4&step=2000": { error_ratio: [1, 1.05] },
  "masks-fig4&scheme=2&lateral=off": { error_ratio: [1, 1.01] },
  "masks-fig2": { error_ratio: [1, 1.01], saturated: [0.2, 0.4] },
  "masks-fig3": { error_ratio: [1, 1.01] },
  "masks-single": { symmetry: [0.9, 1], centring: [0.5, 1] },
  "masks-changing": { error_ratio: [1, 1.05] },
  "masks-stripes": { orientation: [0.55, 1] },
  "masks-inhibition": { inhibitory: [0.85, 1], localisation: [0.65, 1] },
  "masks-tiling": { localisation: [0.7, 1] },
  "masks-bars": { bars: [1, 1] },
  "masks-photos": { orientation: [0.55, 1], "b.orientation": [0, 0.3] },
  "masks-exact": { error_ratio: [1, 1.01], "b.likeness": [0.99, 1] },
  "masks-oja": { error_ratio: [1, 1.01], "b.likeness": [0.95, 1] },
  "masks-sanger": { error_ratio: [1, 1.01], order: [0.8, 1] },
  "masks-foldiak": { bars: [1, 1] },
  "masks-foldiak&input=spots&side=16&activity=0.0625": { localisation: [0.9, 1] },
  "masks-competitive": { largest_weight: [0.199, 0.201], "b.largest_weight": [0.599, 0.601] },
};

for (const [link, ranges] of Object.entries(expectedRanges)) {
  test(`${link} gives its expected metrics`, () => {
    const rows = sweep(`preset=${link}`, "--seeds", "20");
    assert.deepEqual(new Set(rows.map((row) => row.status)), new Set(["ok"]));
    for (const [metric, [low, high]] of Object.entries(ranges)) {
      const value = median(rows, metric);
      assert.ok(value >= low && value <= high, `the median ${metric} is ${value}`);
    }
  });
}

test("the misprinted rule diverges on every seed, and the corrected one on none", () => {
  for (const row of sweep("preset=masks-misprint", "--seeds", "20")) {
    assert.deepEqual([row.status, row["b.status"]], ["diverged", "ok"]);
  }
});
