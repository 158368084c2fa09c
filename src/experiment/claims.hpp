#pragma once

#include "experiment/statistics.hpp"
#include "experiment/sweep.hpp"

namespace lateral::experiment {

enum class Verdict { pending, holds, partly, fails, unclear };

/// A claim's verdict in a word: "holds", "partly", "fails", "unclear" or "pending".
std::string_view name_of(Verdict verdict);

/// A test's verdict as the answer to its question: "Yes", "No" or "Unclear".
std::string_view answer_of(Verdict verdict);

inline constexpr int default_claim_seeds = 20;

/// One test of a claim, and how it came out.
struct TestResult {
  const lab::ClaimTest* test = nullptr;
  std::string rule;      ///< What must be true for the answer to be Yes: "rmse ÷ b.rmse is below 0.5".
  std::string evidence;  ///< The link that shows these runs over these seeds.
  Summary summary;
  std::string result;  ///< What was found: "0.31 (95% interval 0.27 to 0.40)". It is empty while the test is pending.
  Verdict verdict = Verdict::pending;
};

struct ClaimResult {
  const lab::Claim* claim = nullptr;
  std::vector<TestResult> tests;
  Verdict verdict = Verdict::pending;
};

/// Tests claims over many seeds. A test holds if the 95% interval of its median lies on the claimed side of its
/// threshold, fails if the interval lies on the other side, and is unclear otherwise. A claim holds if all its tests
/// hold, and holds partly if some do.
class ClaimTester {
 public:
  /// `claims` and `labs` must outlive the tester.
  ClaimTester(std::span<const lab::Claim> claims, lab::Labs labs, std::uint32_t first_seed, int seeds);

  /// The runs that the tests need. Tests that have the same link share their runs.
  [[nodiscard]] Batch batch() const;

  /// Takes a finished job of that batch. A test gets its verdict when all its seeds have finished.
  void add(Batch::Result result);

  [[nodiscard]] const std::vector<ClaimResult>& claim_results() const { return results_; }

 private:
  /// One link's runs, for each seed that has finished.
  struct Evidence {
    std::string_view link;
    Sweep sweep;
    std::vector<std::vector<RunResult>> seeds;
  };

  void judge(const Evidence& evidence);

  int seeds_;
  std::vector<Evidence> evidence_;
  std::vector<ClaimResult> results_;
};

}  // namespace lateral::experiment
