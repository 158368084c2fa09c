#include "experts/catalogue.hpp"

namespace lateral::experts {

std::vector<lab::Preset> presets() {
  return {
      {.key = "experts-compare",
       .title = "Cooperation, or a bigger step?",
       .caption = "Sharing gradients (a) beats plain backprop (b). But sharing also makes each step 2.3 times as "
                  "large, and c is backprop with that step. Compare a with c.",
       .settings = "b.zeta=inf&c.zeta=inf&c.rate=matched&figures=errors_curve_kernel"},
      {.key = "experts-fig3",
       .title = "Figure 3: each expert alone",
       .caption = "41 tiny networks each learn one slice of the surface by backprop. Watch the two ridges of error, "
                  "where the target is tallest, wear down.",
       .settings = "zeta=inf&figures=errors_fit_bank_curve"},
      {.key = "experts-fig4",
       .title = "Figure 4: lateral contribution",
       .caption = "The same experts now also follow their neighbours' gradients, weighted by the kernel. The ridges "
                  "of error fall sooner than in Figure 3.",
       .settings = "figures=errors_fit_kernel_curve"},
      {.key = "experts-regions",
       .title = "One region a sample",
       .caption = "Each sample reaches one region, so neighbours have something new to tell each other. This is "
                  "where sharing truly wins.",
       .settings = "sampling=regions&zeta=1&rate=0.56&b.zeta=inf&figures=errors_curve_update",
       .departs_from_paper = true},
      {.key = "experts-scarce",
       .title = "Four samples an expert",
       .caption = "Four points cannot pin down a curve, but an expert that hears of its neighbours' points can. "
                  "Compare the fits between the dots.",
       .settings = "sampling=regions&samples=4&zeta=1&rate=0.7&b.zeta=inf&figures=bank_fit_curve",
       .departs_from_paper = true},
      {.key = "experts-vq",
       .title = "Regions that grow",
       .caption = "A codebook divides θ as the samples arrive, and each new region starts as a copy of its "
                  "neighbour. Drag over the regions to refine a stretch.",
       .settings = "problem=codebook&lambda=0.002&zeta=1&rate=0.6&epochs=40&b.zeta=inf&figures=regions_fit_curve",
       .departs_from_paper = true},
      {.key = "experts-plane",
       .title = "Contexts in a plane",
       .caption = "With two coordinates there are over a hundred regions and few samples for each, so a wide kernel "
                  "pays. Drag a box to refine it.",
       .settings = "problem=plane&zeta=0.5&rate=0.6&epochs=40&b.zeta=inf&figures=regions_fit_curve",
       .departs_from_paper = true},
      {.key = "experts-spirals",
       .title = "Two spirals",
       .caption = "Each cell's expert has only to draw a line or two, and together they draw a spiral. Sharing "
                  "makes little difference here.",
       .settings = "problem=spirals&lambda=0.25&zeta=0.5&epochs=100&b.zeta=inf&metric=error_rate&"
                   "figures=decisions_regions_curve",
       .departs_from_paper = true},
      {.key = "experts-owe",
       .title = "From a bank to one network",
       .caption = "The weights vary smoothly with θ, so a second network can estimate them for contexts that no "
                  "expert saw. Try independent initial weights.",
       .settings = "b.zeta=inf&metric=estimator_rmse&figures=weights_estimator_curve",
       .departs_from_paper = true},
      {.key = "experts-bfgs",
       .title = "BFGS in turn",
       .caption = "Every ten epochs BFGS takes all the experts (a), or only the steepest (c), down their wells. See "
                  "what it gains over LCL alone (b) for its cost, and what it does to W(θ).",
       .settings = "bfgs=all&b.bfgs=off&c.bfgs=steepest&against=gradients&figures=curve_weights_wells",
       .departs_from_paper = true},
      {.key = "experts-connections",
       .title = "A kernel for each connection",
       .caption = "Each weight adapts its own ζ (a), or shares with its mirror image (c). Compare both with one "
                  "kernel for all (b).",
       .settings = "connections=online&rate=0.2&epochs=60&b.connections=same&b.rate=0.4&c.connections=symmetry&"
                   "c.rate=0.4&figures=connections_curve_kernel",
       .departs_from_paper = true},
      {.key = "experts-baselines",
       .title = "Against one network and a mixture",
       .caption = "The bank (a), one MLP (b) and Jacobs' mixture of experts (c) have as many weights and see the "
                  "same samples. Look at who leads early, and where they end.",
       .settings =
           "problem=continuous&zeta=1&rate=0.6&epochs=60&b.method=mlp&c.method=mixture&figures=fit_curve_errors",
       .departs_from_paper = true},
  };
}

}  // namespace lateral::experts
