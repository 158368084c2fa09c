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
      {.key = "masks-stripes",
       .title = "Stripes",
       .caption = "Rebuilding from saturating outputs (scheme 2) turns the masks into oriented stripes, with lateral "
                  "weights or without.",
       .settings = "scheme=2&beta=5&units=6&width=1.5&rate=0.02&lateral-rate=0.002&steps=100000&figures=masks_sample_"
                   "lateral_error",
       .departs = true},
  };
}

}  // namespace lateral::masks
