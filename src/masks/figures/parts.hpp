#pragma once

#include "base/text.hpp"
#include "figure/make.hpp"
#include "masks/figures/figures.hpp"
#include "masks/model.hpp"
#include "masks/parameters.hpp"

/// What the figures are put together from.
namespace lateral::masks::figures {

using namespace figure;
using lab::Scene;

const Model& model_of(const Scene::Run& run);
const Learner& learner_of(const Scene::Run& run);

/// The unit that the viewer chose, from 0; or the run's last, if it has too few.
int chosen_unit(const Scene& scene, const Scene::Run& run);

/// The edit that chooses a unit.
Edit choose(int unit);

/// A value that is too large to draw becomes a gap. The state before a run blew up may give those.
float drawable(double value);

Grid grid_of(const Matrix& matrix);
Grid square_of(ConstRow pixels, int side);

/// A panel's title: the words, after the run's label if there are several runs.
std::string titled(const Scene::Run& run, std::string_view words = {});

/// An empty set of tiles under the run's name.
Tiles tiles_for(const Scene::Run& run, std::string_view words = {});

/// A picture of each row.
std::vector<Plot> mask_plots(const Matrix& masks, int side);

/// Wc, the input as the network rebuilds it.
Vector rebuilt(const Pass& pass);

/// A pass's input, reconstruction and error, in a row.
Tiles reconstruction_tiles(const Scene::Run& run, const Pass& pass);

/// A picture of a matrix over pairs of units, numbered from 1.
Plot unit_matrix(const Scene::Run& run, const Matrix& matrix, std::string row_label, std::string column_label);

/// The steps of the longest run, as the viewer wants them.
Axis step_axis(const Scene& scene, Step first);

/// Gives the figure a diverging scale that holds the pictures of comparable runs, bar those with a scale of their own.
Figure with_signed_scale(const Scene& scene, Figure figure, std::string label);

/// Gives a figure of surfaces the range of heights and colours that holds its comparable runs.
Figure with_height_scale(const Scene& scene, Figure figure, const std::string& label);

}  // namespace lateral::masks::figures
