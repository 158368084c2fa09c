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

/// The value of each metric, by its key. A metric has no value if it is not defined for the run, or if it is the time
/// to reach a target that the run never reached.
using Metrics = std::map<std::string, std::optional<double>, std::less<>>;

/// The error curve of a run.
struct History {
  std::vector<Step> steps;
  std::vector<float> errors;
};

/// An array of learned values, which is exported as `<name>.npy`.
struct Array {
  std::string name;
  std::vector<std::int64_t> shape;
  std::vector<float> values;
};

/// One run's learned state. Its bits depend only on the settings and the step. They never depend on how the updates
/// were split between calls, on whether the model was cloned, or on whether it was measured or drawn.
/// tests/labs/conformance_test.cpp checks this for every lab's model.
class Model {
 public:
  virtual ~Model() = default;

  [[nodiscard]] virtual std::unique_ptr<Model> clone() const = 0;

  /// Applies a mid-run change. The new settings differ from the old only in parameters with Timing::any_time.
  virtual void change(const Settings& settings) = 0;

  /// Makes `count` updates. If one would make the run diverge, the model stops before it, and never advances again.
  virtual void advance(Step count) = 0;

  [[nodiscard]] virtual Step step() const = 0;
  [[nodiscard]] virtual bool diverged() const = 0;

  /// Adds every learned value to the hash, and none of the padding.
  virtual void hash(Hash& hash) const = 0;

  /// About how much memory a clone takes, for the checkpoint budget.
  [[nodiscard]] virtual std::size_t bytes() const = 0;

  /// Some metrics of runs b and c compare them with `run_a`, which is null when run a itself is measured.
  /// Both models must outlive the task.
  [[nodiscard]] virtual Task<Metrics> measure(const Model* run_a) const = 0;

  [[nodiscard]] virtual History history() const = 0;
  [[nodiscard]] virtual std::vector<Array> arrays() const = 0;

  /// The sample that the next update will train on. All the samples of a run have the same size.
  [[nodiscard]] virtual std::vector<float> next_sample() const = 0;

  /// Facts about the run that are always shown beside it, because the settings do not reveal them, such as "Row
  /// sum 2.31".
  [[nodiscard]] virtual std::vector<std::string> remarks() const = 0;
};

}  // namespace lateral::lab
