#pragma once

#include "experts/model.hpp"
#include "figure/make.hpp"

/// What the lab's figures have in common.
namespace lateral::experts {

using figure::Figure;
using figure::Ink;
using figure::Plot;
using figure::thinned;
using lab::Scene;

inline constexpr Ink muted{.role = Ink::Role::muted};
inline constexpr Ink accent{.role = Ink::Role::accent};

inline Ink category_ink(int index, float opacity = 1) {
  return {.role = Ink::Role::category, .index = index, .opacity = opacity};
}

inline const Model& model_of(const Scene::Run& run) {
  return static_cast<const Model&>(*run.model);
}

/// The runs that a figure can show.
std::vector<Scene::Run> runs_where(const Scene& scene, bool (*suits)(const Model&));

figure::Grid as_grid(const Matrix& matrix);
figure::Axis axis_of(const Quantity& quantity);

/// The box of a picture whose outer pixels are centred on the axes' ends.
figure::Box pixel_box(const figure::Axis& x, const figure::Axis& y, const figure::Grid& grid);

std::vector<figure::Point> points_of(std::span<const float> xs, std::span<const float> ys);

/// The position along θ of the expert that the view selects.
int selected_rank(const Scene& scene, const Bank& bank);

/// A run's expert in the region of run a's selected one.
int selected_in(const Scene& scene, const Bank& bank);

/// The edit that selects an expert.
Edit select(int rank);

/// To two decimals at most.
std::string short_number(float value);

/// "θ = 0.7".
std::string place_of(const Problem& problem, const Bank& bank, int expert);

/// "w₁", "b₂", "v₁".
std::string weight_name(const Shape& shape, int row);

// One in each file of this folder, or a few that belong together.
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
