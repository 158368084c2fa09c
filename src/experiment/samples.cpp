#include "experiment/samples.hpp"

#include "experiment/run.hpp"
#include "io/npy.hpp"

namespace lateral::experiment {

void write_samples(const lab::Lab& lab, const Plan& plan, Step steps,
                   const std::function<void(std::string_view)>& write) {
  Run run(lab, plan, 0);
  const auto sample_at = [&](Step step) {
    while (!run.is_at(step)) run.advance_towards(step);
    return run.model()->next_sample();
  };
  std::vector<std::int64_t> shape{steps};
  if (const auto size = std::ssize(sample_at(0)); size > 1) shape.push_back(size);
  write(io::npy_header(shape));
  for (Step step = 0; step < steps; ++step) write(io::npy_values(sample_at(step)));
}

}  // namespace lateral::experiment
