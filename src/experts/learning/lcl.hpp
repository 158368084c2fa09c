#pragma once

#include "experts/learning/codebook.hpp"
#include "experts/learning/learner.hpp"
#include "experts/learning/sharing.hpp"
#include "experts/parameters.hpp"

namespace lateral::experts {

/// Lateral contribution learning: a bank of experts, each of which also follows its neighbours' gradients.
/// lcl.cpp has the rule, and lcl_upkeep.cpp what happens at the start and between epochs.
class Lcl final : public Learner {
 public:
  Lcl(std::shared_ptr<const Problem> problem, const Settings& settings);

  [[nodiscard]] std::unique_ptr<Learner> clone() const override { return std::make_unique<Lcl>(*this); }
  void change(const Settings& settings) override;
  int learn(const Samples& samples) override;
  void end_epoch(int epochs) override;
  [[nodiscard]] Matrix predict(const Probe& probe) const override { return bank_.predict(probe); }
  void hash(Hash& hash) const override;
  [[nodiscard]] std::size_t bytes() const override;
  [[nodiscard]] std::vector<lab::Array> arrays() const override { return weight_arrays(bank_); }
  [[nodiscard]] int weight_count() const override { return bank_.size() * bank_.shape.size(); }

  [[nodiscard]] const Bank& bank() const { return bank_; }
  [[nodiscard]] const std::vector<Pathway>& pathways() const { return pathways_; }
  [[nodiscard]] const std::optional<Agreement>& agreement() const { return agreement_; }
  [[nodiscard]] float row_sum() const { return largest_row_sum(settings_, pathways_); }

  /// The part of an expert's next change that comes from one source's sample, for each weight.
  [[nodiscard]] std::vector<float> contribution(const Samples& next, int expert, int source) const;

 private:
  bool share_gradients(std::span<const float> x, std::span<const float> targets);
  bool share_examples(std::span<const float> x, std::span<const float> targets);
  bool spread_gradient(int region, std::span<const float> input, float target);
  bool spread_example(int region, std::span<const float> input, float target);
  bool learn_row(const Samples& samples, int row);

  /// Leaves the experts' gradients at one sample in the pass. False if an error is too large.
  bool take_gradients(std::span<const float> input, float target, Columns columns);

  void grow_codebook(const Settings& settings);
  void follow_context(std::span<const float> context, int nearest);
  void rebuild_kernels();

  std::shared_ptr<const Problem> problem_;
  Settings settings_;
  Reading reading_ = Reading::gradients;
  Polishing polishing_ = Polishing::off;
  Bank bank_;
  std::vector<Pathway> pathways_;
  std::optional<Codebook> codebook_;
  bool growing_ = false;
  Step births_ = 0;
  std::optional<Agreement> agreement_;

  // Scratch.
  Pass pass_;
  Vector squares_;
};

}  // namespace lateral::experts
