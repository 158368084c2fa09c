#pragma once

#include "base/text.hpp"
#include "figure/make.hpp"
#include "masks/figures/figures.hpp"
#include "masks/model.hpp"
#include "masks/parameters.hpp"

/// Helpers that several figures share.
namespace lateral::masks::figures {

using namespace figure;
using lab::Scene;

const Model& model_of(const Scene::Run& run);
const Learner& learner_of(const Scene::Run& run);

/// Returns the index, from 0, of the unit that the user selected. If the run has too few units, returns its last.
int selected_unit(const Scene& scene, const Scene::Run& run);

/// Returns the edit that selects a unit.
Edit select_unit(int unit);

/// Returns NaN, which is drawn as a gap, for a value that is too large to draw. A run that diverged may have such
/// values.
float drawable(double value);

Grid grid_of(const Matrix& matrix);

/// Arranges the values as a square grid, row by row.
Grid square_grid(std::span<const float> pixels, int side);

/// Returns a panel's title: `words`, preceded by the run's label if there are several runs.
std::string panel_title(const Scene::Run& run, std::string_view words = {});

/// Returns an empty panel of tiles, with the title that panel_title() gives.
Tiles empty_tiles(const Scene::Run& run, std::string_view words = {});

/// Returns a square picture of each row of `masks`.
std::vector<Plot> mask_plots(const Matrix& masks, int side);

/// Returns Wc, the network's reconstruction of the input.
Vector reconstruction(const Pass& pass);

/// Returns a panel that shows a pass's input, reconstruction and error.
Tiles reconstruction_tiles(const Scene::Run& run, const Pass& pass);

/// Returns a picture of a matrix that has a row and a column for each unit. The axes number the units from 1.
Plot unit_matrix_plot(const Scene::Run& run, const Matrix& matrix, std::string row_label, std::string column_label);

/// Returns an axis that spans the longest run. If the user chose a logarithmic axis, it starts at the step `first`.
Axis step_axis(const Scene& scene, Step first);

/// Gives the figure a diverging colour scale that covers the pictures of all comparable runs. Pictures that have a
/// scale of their own are ignored.
Figure with_signed_scale(const Scene& scene, Figure figure, std::string label);

/// Gives a figure of surfaces a height axis and a colour scale that cover all comparable runs.
Figure with_height_scale(const Scene& scene, Figure figure, const std::string& label);

}  // namespace lateral::masks::figures
