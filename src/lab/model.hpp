#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/hash.hpp"
#include "base/task.hpp"
#include "settings/settings.hpp"

namespace lateral::lab {

/// Values by metric key. One that is not defined for this run, or a target that was missed, has none.
using Metrics = std::map<std::string, std::optional<double>, std::less<>>;

/// The error as training went on.
struct History {
  std::vector<Step> steps;
  std::vector<float> errors;
};

/// What is exported as `<name>.npy`.
struct Array {
  std::string name;
  std::vector<std::int64_t> shape;
  std::vector<float> values;
};

/// One run's learned state. Its bits depend on the settings and the step alone: never on how the updates were split
/// between calls, on copying, or on what was looked at.
class Model {
 public:
  virtual ~Model() = default;

  [[nodiscard]] virtual std::unique_ptr<Model> clone() const = 0;

  /// Takes a mid-run change. Only parameters with Timing::any_time differ from the present settings.
  virtual void change(const Settings& settings) = 0;

  /// Makes `count` updates, or stops for good before the first that would blow the run up.
  virtual void advance(Step count) = 0;

  [[nodiscard]] virtual Step step() const = 0;
  [[nodiscard]] virtual bool diverged() const = 0;

  /// Adds everything that was learned, and no padding.
  virtual void hash(Hash& hash) const = 0;

  /// About what a clone costs, for the checkpoint budget.
  [[nodiscard]] virtual std::size_t bytes() const = 0;

  /// `lead` is run a, for the metrics of b and c that compare with it, and null for a itself.
  /// Both models must outlive the task.
  [[nodiscard]] virtual Task<Metrics> measure(const Model* lead) const = 0;

  [[nodiscard]] virtual History history() const = 0;
  [[nodiscard]] virtual std::vector<Array> arrays() const = 0;

  /// What the next update will train on. Every sample of a run has one size.
  [[nodiscard]] virtual std::vector<float> next_sample() const = 0;

  /// Lines that the settings do not tell and the user should always see, such as "Row sum 2.31".
  [[nodiscard]] virtual std::vector<std::string> remarks() const = 0;
};

}  // namespace lateral::lab
