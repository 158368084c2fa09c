#pragma once

#include <string_view>
#include <vector>

namespace lateral::lab {

/// One thing that must be true if a claim is: a statistic's median over seeds lies on one side of a threshold.
struct ClaimTest {
  enum class Statistic { value, difference, ratio };
  enum class Side { above, below };

  std::string_view question;  ///< "Is it faster than backprop at the matched rate?"
  std::string_view link;      ///< The runs and their control, without a seed.
  std::string_view metric;    ///< As a sweep's column: "rmse", "b.rmse".
  Statistic statistic = Statistic::value;
  std::string_view control;  ///< The column that is subtracted or divided by, seed by seed.
  Side side = Side::above;
  double threshold = 0;
};

/// What a paper says, as an experiment. No verdict is stored: the program works it out from the tests.
struct Claim {
  std::string_view key;
  std::string_view statement;
  std::string_view source;  ///< Where the paper says it: "§3".
  std::vector<ClaimTest> tests;
};

}  // namespace lateral::lab
