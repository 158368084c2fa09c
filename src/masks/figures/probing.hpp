#pragma once

#include "masks/analysis/responses.hpp"
#include "masks/figures/common.hpp"

/// Presents test inputs to a network to show how it responds. The network never learns from them.
namespace lateral::masks::figures {

/// A run's response to the probe, which is the spot, line or drawing that the user controls.
struct ProbeResponse {
  std::vector<Vector> states;  ///< The state at the start, and after every step of settling.
  bool settled = true;
  int played = 0;  ///< How many steps of settling the user chose to see.
  Pass pass;       ///< The network's signals after `played` steps.
};

ProbeResponse respond_to_probe(const Scene& scene, const Scene::Run& run);

/// Returns which parameter a drag over the probe's picture sets, and how.
Drag probe_drag(const Scene& scene);

/// Returns the responses to spots on a `count` × `count` grid, row by row. The grid covers the area of the training
/// spots.
Task<Responses> respond_to_spots(const Learner& learner, int count);

/// Returns the area that the centres of those spots cover.
Box spot_area(const Learner& learner);

/// Makes a figure with `count` × `count` points. If that takes more than one time slice, it yields coarser drafts
/// first.
Task<Figure> coarse_to_fine(Scene scene, Task<Figure> (*make)(const Scene& scene, int count), int count);

/// Adds a stem plot of one value for each unit. `shift` moves the stems sideways, to keep several runs apart.
void add_stems(Plot& plot, ConstRow values, std::string name, ThemeColour colour, float shift);

/// Returns an empty plot for add_stems(), wide enough for every run.
Plot stem_plot(const Scene& scene, std::string title, std::string x_label, std::string y_label);

/// Returns the `shift` that add_stems() needs for a run.
float stem_shift(const Scene& scene, const Scene::Run& run);

}  // namespace lateral::masks::figures
