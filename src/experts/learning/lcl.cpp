#include "experts/learning/lcl.hpp"

#include "experts/learning/bfgs_turn.hpp"
#include "experts/learning/rule.hpp"

namespace lateral::experts {

namespace {

/// Multiplies the output weights by the sign of θ, so that the experts at θ and −θ start as mirror images.
void mirror_output_weights(Bank& bank) {
  for (int row = 0; row < bank.shape.size(); ++row) {
    if (!bank.shape.is_output_weight(row)) continue;
    for (int expert = 0; expert < bank.size(); ++expert) {
      // Adding zero turns −0 into 0.
      bank.weights[row, expert] = bank.weights[row, expert] * sign(bank.codes[0, expert]) + 0.0F;
    }
  }
}

}  // namespace

Lcl::Lcl(std::shared_ptr<const Problem> problem, const Settings& settings) : problem_(std::move(problem)) {
  if (settings.applies(parameter::experts)) {
    bank_ = start_bank(*problem_, settings, grid_contexts(settings.integer(parameter::experts)));
    bank_.on_grid = true;
  } else {
    bank_ = start_bank(*problem_, settings, transposed(problem_->draw(settings, 0, 1).contexts));
    codebook_.emplace(settings);
    codebook_grows_ = problem_->function.has_value();
    if (!codebook_grows_) grow_codebook_in_advance(settings);
  }
  const Connections connections = choice_in_effect(settings, parameter::connections);
  if (connections == Connections::online) agreement_.emplace(bank_.shape, bank_.size());
  if (connections == Connections::symmetry) mirror_output_weights(bank_);
  change(settings);
}

// If an expert's input is relative to its code, moving the code would undo what the expert has learned. For tables and
// patterns the codebook is therefore grown before training, and then frozen.
void Lcl::grow_codebook_in_advance(const Settings& settings) {
  constexpr int sample_count = 5000;
  bank_.weights = Matrix(0, 1);  // There are no weights to copy while the codes grow.
  for (int first = 0; first < sample_count; first += Codebook::prune_interval) {
    const Matrix contexts = problem_->draw(settings, first, Codebook::prune_interval).contexts;
    for (int row = 0; row < contexts.rows(); ++row) {
      const int nearest = bank_.nearest(contexts.row(row), distances_);
      codebook_->observe(bank_, contexts.row(row), nearest, distances_);
    }
    codebook_->prune(bank_);
  }
  bank_ = start_bank(*problem_, settings, bank_.codes);
}

void Lcl::change(const Settings& settings) {
  settings_ = settings;
  reading_ = settings.choice(parameter::reading);
  bfgs_mode_ = choice_in_effect(settings, parameter::bfgs);
  if (codebook_) codebook_->change(settings);
  rebuild_kernels();
}

void Lcl::rebuild_kernels() {
  const RegionLayout regions =
      codebook_ ? codebook_->regions(bank_) : grid_regions(bank_.size(), settings_.real(parameter::skew));
  groups_ = make_connection_groups(settings_, bank_.shape, regions, agreement_);
  if (pass_.inputs.columns() != bank_.size()) pass_ = NetworkPass(bank_.shape, bank_.size());
}

int Lcl::learn(const Samples& samples) {
  const int count = samples.inputs.rows();
  for (int row = 0; row < count; ++row) {
    const bool learned = samples.share_x() ? learn_in_all_regions(samples, row) : learn_in_one_region(samples, row);
    if (!learned) return row;
  }
  return count;
}

bool Lcl::learn_in_all_regions(const Samples& samples, int row) {
  const float x = samples.inputs[row, 0];
  const ConstRow targets = samples.targets.row(row);
  const bool learned = reading_ == Reading::gradients ? rule::share_gradients(bank_, groups_, x, targets, pass_)
                                                      : rule::share_examples(bank_, groups_.front(), x, targets, pass_);
  if (!learned) return false;
  if (agreement_) agreement_->add(pass_.gradients);
  gradient_evaluations += bank_.size();
  return true;
}

bool Lcl::learn_in_one_region(const Samples& samples, int row) {
  const int region = bank_.nearest(samples.contexts.row(row), distances_);
  const Example example{samples.inputs.row(row), samples.targets[row, 0]};
  if (reading_ == Reading::gradients) {
    if (!rule::share_one_gradient(bank_, groups_.front(), region, example, pass_)) return false;
    gradient_evaluations += 1;
  } else {
    if (!rule::share_one_example(bank_, groups_.front(), region, example, pass_)) return false;
    gradient_evaluations += bank_.size();
  }
  if (codebook_grows_) update_codebook(samples.contexts.row(row), region);
  return true;
}

void Lcl::update_codebook(std::span<const float> context, int nearest) {
  const bool added_expert = codebook_->observe(bank_, context, nearest, distances_);
  if (!added_expert) return;
  if (settings_.choice(parameter::start) == Initialisation::independent) {
    set_column(bank_.weights, bank_.size() - 1, draw_weights(settings_, bank_.shape, ++independent_draws_));
  }
  rebuild_kernels();
}

void Lcl::end_epoch(int epochs) {
  if (codebook_grows_) codebook_->prune(bank_);
  if (agreement_) agreement_->end_epoch(bank_.weights);
  if (codebook_grows_ || agreement_) rebuild_kernels();
  if (bfgs_mode_ != BfgsMode::off && epochs % settings_.integer(parameter::bfgs_every) == 0) {
    const Samples last_epoch = problem_->draw(settings_, Step{epochs - 1} * x_count, x_count);
    gradient_evaluations += run_bfgs_turn(bank_, last_epoch, bfgs_mode_, settings_.integer(parameter::bfgs_iterations));
  }
}

std::vector<float> Lcl::contribution(const Samples& next, int expert, int source) const {
  std::vector<float> changes(bank_.shape.size());
  if (Vector distances; !next.share_x() && bank_.nearest(next.contexts.row(0), distances) != source) return changes;
  const Example example{next.inputs.row(0), next.targets[0, next.share_x() ? source : 0]};
  const int evaluated = reading_ == Reading::gradients ? source : expert;
  NetworkPass pass(bank_.shape, bank_.size());
  if (!bank_.compute_gradients(example, pass, {evaluated, evaluated + 1})) return changes;
  for (const auto& [rows, kernel, rates] : groups_) {
    const float factor = rates[expert] * kernel->column(source).shares[expert];
    for (const int row : rows) changes[row] = -factor * pass.gradients[row, evaluated];
  }
  return changes;
}

void Lcl::hash(Hash& hash) const {
  hash_rows(hash, bank_.weights);
  hash_rows(hash, bank_.codes);
  if (codebook_) hash.add(codebook_->counts());
}

std::size_t Lcl::bytes() const {
  // The pass and the rates take about twice as much memory as the weights. Adapting a kernel for each connection takes
  // more.
  const std::size_t weight_sized_matrices = agreement_ ? 10 : 3;
  const std::size_t cached_columns = codebook_grows_ ? bank_.size() * bank_.codes.bytes() : 0;
  return sizeof(Lcl) + weight_sized_matrices * bank_.weights.bytes() + cached_columns;
}

}  // namespace lateral::experts
