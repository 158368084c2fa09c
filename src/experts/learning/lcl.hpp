#pragma once

#include "experts/learning/codebook.hpp"
#include "experts/learning/connection_groups.hpp"
#include "experts/learning/method.hpp"
#include "experts/parameters.hpp"

namespace lateral::experts {

/// Lateral contribution learning: a bank of experts, each of which also follows its neighbours' gradients.
/// The update itself is in rule.cpp. This class gives it the samples, and keeps the regions and kernels up to date.
class Lcl final : public LearningMethod {
 public:
  Lcl(std::shared_ptr<const Problem> problem, const Settings& settings);

  [[nodiscard]] std::unique_ptr<LearningMethod> clone() const override { return std::make_unique<Lcl>(*this); }
  void change(const Settings& settings) override;
  int learn(const Samples& samples) override;
  void end_epoch(int epochs) override;
  [[nodiscard]] Matrix predict(const Queries& queries) const override { return bank_.predict(queries); }
  void hash(Hash& hash) const override;
  [[nodiscard]] std::size_t bytes() const override;
  [[nodiscard]] std::vector<lab::Array> arrays() const override { return weight_arrays(bank_); }
  [[nodiscard]] int weight_count() const override { return bank_.size() * bank_.shape.size(); }

  [[nodiscard]] const Bank& bank() const { return bank_; }
  [[nodiscard]] const std::vector<ConnectionGroup>& connection_groups() const { return groups_; }
  [[nodiscard]] const std::optional<NeighbourAgreement>& agreement() const { return agreement_; }
  [[nodiscard]] float row_sum() const { return largest_row_sum(settings_, groups_); }

  /// Returns one term of eq. 1: the change in each of an expert's weights that the next sample of `source` will cause.
  [[nodiscard]] std::vector<float> contribution(const Samples& next, int expert, int source) const;

 private:
  // Each makes the update for one row of the samples, and returns false if the run has diverged.
  bool learn_in_all_regions(const Samples& samples, int row);
  bool learn_in_one_region(const Samples& samples, int row);

  void grow_codebook_in_advance(const Settings& settings);
  void update_codebook(std::span<const float> context, int nearest);
  void rebuild_kernels();

  std::shared_ptr<const Problem> problem_;
  Settings settings_;
  Reading reading_ = Reading::gradients;
  BfgsMode bfgs_mode_ = BfgsMode::off;
  Bank bank_;
  std::vector<ConnectionGroup> groups_;
  std::optional<Codebook> codebook_;
  bool codebook_grows_ = false;  ///< The codebook changes during training.
  Step independent_draws_ = 0;   ///< How many new experts have been given random weights of their own.
  std::optional<NeighbourAgreement> agreement_;

  // Scratch space, which is kept so that a step allocates nothing.
  NetworkPass pass_;
  Vector distances_;
};

}  // namespace lateral::experts
