#pragma once

#include "masks/analysis/survey.hpp"
#include "masks/figures/parts.hpp"

/// Inputs that are chosen to look into a network, and never trained on.
namespace lateral::masks::figures {

/// The viewer's probe on its way through a run's network.
struct Probing {
  std::vector<Vector> states;  ///< At the start and after each step of settling, to the end.
  bool settled = true;
  int played = 0;  ///< How many of those steps the viewer has played.
  Pass pass;       ///< After that many.
};

Probing probe_run(const Scene& scene, const Scene::Run& run);

/// What a drag over the probe's picture sets.
Drag probe_drag(const Scene& scene);

/// The answers to a spot at each of `count` × `count` places, in rows, over the area that training spots cover.
Task<Survey> survey_spots(const Learner& learner, int count);

/// From the first of those places to the last.
Box spot_area(const Learner& learner);

/// The figure with `count` points each way. If that takes more than a moment, coarser drafts come first.
Task<Figure> coarse_to_fine(Scene scene, Task<Figure> (*make)(const Scene& scene, int count), int count);

/// One stem for each unit, numbered from 1. `shift` keeps the stems of several runs apart.
void add_stems(Plot& plot, ConstRow values, std::string name, Ink ink, float shift);

/// An empty plot for such stems, wide enough for every run.
Plot stem_plot(const Scene& scene, std::string title, std::string x_label, std::string y_label);

/// The shift for a run's stems.
float stem_shift(const Scene& scene, const Scene::Run& run);

}  // namespace lateral::masks::figures
