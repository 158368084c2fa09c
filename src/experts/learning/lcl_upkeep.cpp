#include "experts/learning/lcl.hpp"
#include "experts/learning/polish.hpp"

namespace lateral::experts {

namespace {

// The experts at θ and −θ start as mirror images. Adding zero turns −0 into 0.
void mirror_outputs(Bank& bank) {
  for (int row = 0; row < bank.shape.size(); ++row) {
    for (int expert = 0; bank.shape.is_outgoing(row) && expert < bank.size(); ++expert) {
      bank.weights(row, expert) = bank.weights(row, expert) * sign(bank.codes(0, expert)) + 0.0F;
    }
  }
}

}  // namespace

Lcl::Lcl(std::shared_ptr<const Problem> problem, const Settings& settings) : problem_(std::move(problem)) {
  if (settings.applies(parameter::experts)) {
    bank_ = start_bank(*problem_, settings, grid_contexts(settings.integer(parameter::experts)));
    bank_.grid = grid_columns(bank_.size());
  } else {
    bank_ = start_bank(*problem_, settings, transposed(problem_->draw(settings, 0, 1).contexts));
    codebook_.emplace(settings);
    growing_ = problem_->function.has_value();
    if (!growing_) grow_codebook(settings);
  }
  const auto connections = chosen<Connections>(settings, parameter::connections);
  if (connections == Connections::online) agreement_.emplace(bank_.shape, bank_.size());
  if (connections == Connections::symmetry) mirror_outputs(bank_);
  change(settings);
}

// Experts that look from their own codes need those to stand still, so such a codebook is grown beforehand.
void Lcl::grow_codebook(const Settings& settings) {
  constexpr int points = 5000;
  bank_.weights = Matrix(0, 1);
  for (int first = 0; first < points; first += Codebook::period) {
    const Matrix contexts = problem_->draw(settings, first, Codebook::period).contexts;
    for (int row = 0; row < contexts.rows(); ++row) {
      const int nearest = bank_.nearest(contexts.row(row), squares_);
      codebook_->observe(bank_, contexts.row(row), nearest, squares_);
    }
    codebook_->tidy(bank_);
  }
  bank_ = start_bank(*problem_, settings, bank_.codes);
}

void Lcl::change(const Settings& settings) {
  settings_ = settings;
  reading_ = settings.choice<Reading>(parameter::reading);
  polishing_ = chosen<Polishing>(settings, parameter::bfgs);
  if (codebook_) codebook_->change(settings);
  rebuild_kernels();
}

void Lcl::rebuild_kernels() {
  const Regions regions =
      codebook_ ? codebook_->regions(bank_) : grid_regions(bank_.size(), settings_.real(parameter::skew));
  pathways_ = make_pathways(settings_, bank_.shape, regions, agreement_);
  if (pass_.inputs.columns() != bank_.size()) pass_ = Pass(bank_.shape, bank_.size());
}

void Lcl::follow_context(std::span<const float> context, int nearest) {
  if (!codebook_->observe(bank_, context, nearest, squares_)) return;
  if (settings_.choice<Start>(parameter::start) == Start::independent) {
    set_column(bank_.weights, bank_.size() - 1, draw_weights(settings_, bank_.shape, ++births_));
  }
  rebuild_kernels();
}

void Lcl::end_epoch(int epochs) {
  if (growing_) codebook_->tidy(bank_);
  if (agreement_) agreement_->end_epoch(bank_);
  if (growing_ || agreement_) rebuild_kernels();
  if (polishing_ != Polishing::off && epochs % settings_.integer(parameter::bfgs_every) == 0) {
    const Samples batch = problem_->draw(settings_, Step{epochs - 1} * x_count, x_count);
    evaluations += polish(bank_, batch, polishing_ == Polishing::all, settings_.integer(parameter::bfgs_iterations));
  }
}

void Lcl::hash(Hash& hash) const {
  add_rows(hash, bank_.weights);
  add_rows(hash, bank_.codes);
  if (codebook_) hash.add(codebook_->counts());
}

std::size_t Lcl::bytes() const {
  // The weights, and about as much again in the pass and the kernels. Agreement has three more such matrices.
  const std::size_t kernels = growing_ ? bank_.size() * bank_.codes.bytes() : 0;
  return sizeof(Lcl) + (agreement_ ? 10 : 3) * bank_.weights.bytes() + kernels;
}

}  // namespace lateral::experts
