#pragma once

#include "experts/model.hpp"
#include "figure/make.hpp"

/// What the lab's figures have in common.
namespace lateral::experts {

using figure::evenly_spread_indices;
using figure::Figure;
using figure::Plot;
using figure::ThemeColour;
using lab::Scene;

inline constexpr ThemeColour muted{.role = ThemeColour::Role::muted};
inline constexpr ThemeColour accent{.role = ThemeColour::Role::accent};

inline ThemeColour category_colour(int index, float opacity = 1) {
  return {.role = ThemeColour::Role::category, .index = index, .opacity = opacity};
}

inline const ExpertsModel& model_of(const Scene::Run& run) {
  return static_cast<const ExpertsModel&>(*run.model);
}

/// Returns the runs whose models pass a test.
std::vector<Scene::Run> runs_where(const Scene& scene, bool (*predicate)(const ExpertsModel&));

figure::Grid as_grid(const Matrix& matrix);
figure::Axis axis_of(const Quantity& quantity);

/// Returns the box of a picture whose outermost pixels are centred on the ends of the axes.
figure::Box pixel_box(const figure::Axis& x, const figure::Axis& y, const figure::Grid& grid);

std::vector<figure::Point> points_of(std::span<const float> xs, std::span<const float> ys);

/// Returns the rank along θ of the expert that the user has selected.
int selected_rank(const Scene& scene, const Bank& bank);

/// Returns the expert of this bank whose region holds the code of run a's selected expert.
int selected_expert(const Scene& scene, const Bank& bank);

/// Returns the edit that selects the expert with this rank along θ.
Edit select_expert(int rank);

/// Formats a number with at most two decimals.
std::string short_number(float value);

/// Describes an expert's code, as in "θ = 0.7".
std::string describe_context(const Problem& problem, const Bank& bank, int expert);

/// Returns the name of the weight in a row, such as "w₁", "b₂" or "v₁".
std::string weight_name(const NetworkShape& shape, int row);

// The lab's figures, which catalogue.cpp lists. Each file of this folder makes one, or a few that belong together.
Task<Figure> errors_figure(Scene scene);
Task<Figure> curve_figure(Scene scene);
Task<Figure> fit_figure(Scene scene);
Task<Figure> kernel_figure(Scene scene);
Task<Figure> row_sum_figure(Scene scene);
Task<Figure> connections_figure(Scene scene);
Task<Figure> bank_figure(Scene scene);
Task<Figure> expert_figure(Scene scene);
Task<Figure> update_figure(Scene scene);
Task<Figure> wells_figure(Scene scene);
Task<Figure> weights_figure(Scene scene);
Task<Figure> estimator_figure(Scene scene);
Task<Figure> regions_figure(Scene scene);
Task<Figure> decisions_figure(Scene scene);
Task<Figure> predictions_figure(Scene scene);

}  // namespace lateral::experts
