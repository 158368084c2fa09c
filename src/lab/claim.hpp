#pragma once

#include <string_view>
#include <vector>

namespace lateral::lab {

/// One test of a claim. It passes if a statistic's median over seeds lies on the given side of a threshold.
struct ClaimTest {
  enum class Statistic { value, difference, ratio };
  enum class Side { above, below };

  std::string_view question;  ///< "Is it faster than backprop at the matched rate?"
  std::string_view link;      ///< The link for the runs and their control. It gives no seed.
  std::string_view metric;    ///< It is named like a column of a sweep: "rmse", "b.rmse".
  Statistic statistic = Statistic::value;
  std::string_view control;  ///< For a difference or a ratio, the metric that `metric` is compared with on each seed.
  Side side = Side::above;
  double threshold = 0;
};

/// A statement in a paper, with the experiments that test it. No verdict is stored: the program works it out from the
/// tests.
struct Claim {
  std::string_view key;
  std::string_view statement;
  std::string_view source;  ///< Where the paper says it: "§3".
  std::vector<ClaimTest> tests;
};

}  // namespace lateral::lab
