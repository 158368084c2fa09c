#include "masks/presets.hpp"

namespace lateral::masks {

std::vector<lab::Preset> presets() {
  return {
      {.key = "masks-fig4",
       .title = "Sixteen masks (Fig. 4)",
       .caption = "Sixteen units learn to rebuild random spots. Watch noise turn into patterns of blobs as the error "
                  "falls to the PCA floor.",
       .settings = "figures=masks_sample_lateral_error"},
      {.key = "masks-fig2",
       .title = "Three masks (Fig. 2)",
       .caption = "Three units with a high gain split a small square into dipoles and quadrupoles.",
       .settings = "side=10&units=3&beta=3&figures=masks_sample_lateral_error"},
      {.key = "masks-fig3",
       .title = "Low gain (Fig. 3)",
       .caption = "The same as Fig. 4 with half the gain. Little changes: in scheme 1 the gain acts only through small "
                  "lateral weights.",
       .settings = "beta=0.5&figures=masks_sample_lateral_error"},
      {.key = "masks-single",
       .title = "One unit",
       .caption = "With the mean input kept, a lone unit learns the centred, symmetric mask that §3 expects. Remove "
                  "the mean, and it becomes a dipole.",
       .settings = "units=1&mean=kept&figures=masks_sample_error"},
      {.key = "masks-changing",
       .title = "A changing world",
       .caption = "The input changes halfway, from edges to spots. The error jumps, and the masks re-form until it "
                  "meets the new floor (§4).",
       .settings = "input=edges&anneal=off&at20000.input=spots&time-axis=linear&figures=masks_sample_error_pca"},
      {.key = "masks-stripes",
       .title = "Stripes",
       .caption = "Rebuilding from saturating outputs (scheme 2) turns the masks into oriented stripes, with lateral "
                  "weights or without.",
       .settings =
           "scheme=2&beta=5&units=6&width=1.5&rate=0.02&lateral-rate=0.002&steps=100000&figures=masks_unit_error",
       .departs_from_paper = true},
      {.key = "masks-inhibition",
       .title = "Learned inhibition",
       .caption = "Logistic units in scheme 2 learn to inhibit one another, as the paper hoped, and most keep to one "
                  "patch of the input.",
       .settings = "scheme=2&activation=logistic&beta=4&units=9&rate=0.1&lateral-rate=0.1&steps=100000&figures=network_"
                   "lateral_owners_error",
       .departs_from_paper = true},
      {.key = "masks-tiling",
       .title = "Tiling",
       .caption =
           "ReLU units cannot cancel each other out, so each settles on one blob and together they tile the square.",
       .settings = "scheme=2&activation=relu&width=1.5&mean=kept&lateral-rate=0.005&steps=100000&figures=masks_owners_"
                   "probe_error",
       .departs_from_paper = true},
      {.key = "masks-bars",
       .title = "Independent bars",
       .caption = "Each input is a random handful of 16 bars. ReLU units find the bars themselves, one each, which PCA "
                  "cannot do.",
       .settings = "input=bars&side=8&mean=kept&scheme=2&activation=relu&lateral=off&rate=0.02&steps=60000&figures="
                   "masks_sample_pca_error",
       .departs_from_paper = true},
      {.key = "masks-photos",
       .title = "Edges from photographs",
       .caption = "Under strong inhibition few units answer at once, and they become edge detectors; without it (b) "
                  "they stay noise. So sparse a code leaves far more error than the PCA floor.",
       .settings = "input=photos&side=8&scheme=2&activation=relu&units=32&lateral=fixed&spread=0.1&rate=0.03&dt=0.1&"
                   "tolerance=0.001&iterations=200&steps=100000&b.lateral=off&figures=masks_sample_settling_error",
       .departs_from_paper = true},
      {.key = "masks-misprint",
       .title = "The rule as printed",
       .caption = "Eq. 11 as printed is the transpose of eq. 9. Its lateral weights keep growing until the run blows "
                  "up; the corrected rule (b) comes to rest.",
       .settings = "rule=printed&b.rule=paper&figures=masks_lateral_error"},
      {.key = "masks-exact",
       .title = "The exact gradient",
       .caption = "Eq. 4 to 7 in full, beside the paper's simplified rule (b). The lateral weights stay so small that "
                  "the two hardly differ.",
       .settings = "rule=exact&b.rule=paper&figures=masks_angle_error"},
      {.key = "masks-oja",
       .title = "Oja's subspace rule",
       .caption = "A linear rule with no lateral weights. From the same start it finds much the same masks as the "
                  "paper's rule (b).",
       .settings = "rule=oja&b.rule=paper&figures=masks_pca_error",
       .departs_from_paper = true},
      {.key = "masks-sanger",
       .title = "Sanger's rule",
       .caption = "Each unit learns what those before it leave unexplained, so the masks become the principal "
                  "components, in order.",
       .settings = "rule=sanger&figures=masks_pca_correlation_error",
       .departs_from_paper = true},
      {.key = "masks-foldiak",
       .title = "Földiák's network",
       .caption = "Hebbian masks, anti-Hebbian lateral weights and thresholds that keep firing rare. Each unit finds "
                  "one of the 16 bars.",
       .settings = "rule=foldiak&input=bars&side=8&mean=kept&activity=0.125&rate=0.02&lateral-rate=0.1&anneal=off&"
                   "steps=10000&figures=masks_sample_lateral_error",
       .departs_from_paper = true},
      {.key = "masks-competitive",
       .title = "Competition, after White",
       .caption = "Units unlearn what their rivals answer, and so share out the square. Their weights grow until they "
                  "hit a limit, so the result hangs on that choice: run b triples it.",
       .settings = "rule=competitive&units=9&b.limit=0.6&figures=masks_owners_error",
       .departs_from_paper = true},

  };
}

}  // namespace lateral::masks
