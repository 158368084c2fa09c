#pragma once

#include "experiment/statistics.hpp"
#include "experiment/sweep.hpp"

namespace lateral::experiment {

enum class Verdict { pending, holds, partly, fails, unclear };

/// "holds", "partly", "fails", "unclear" or "pending".
std::string_view name_of(Verdict verdict);

/// A test's verdict as the answer to its question: "Yes", "No" or "Unclear".
std::string_view answer_of(Verdict verdict);

inline constexpr int usual_seeds = 20;

/// A claim's test, with what the runs say.
struct Finding {
  const lab::ClaimTest* test = nullptr;
  std::string rule;      ///< "rmse ÷ b.rmse is below 0.5".
  std::string evidence;  ///< The link that shows these runs over these seeds.
  Summary summary;
  std::string result;  ///< "0.31 (95% interval 0.27 to 0.40)"; empty while pending.
  Verdict verdict = Verdict::pending;
};

struct Trial {
  const lab::Claim* claim = nullptr;
  std::vector<Finding> findings;
  Verdict verdict = Verdict::pending;
};

/// Puts claims to the test. A test holds if the 95% interval of its median lies on the claimed side of its threshold,
/// fails if it lies on the other, and is unclear otherwise. A claim holds if all its tests do, and partly if some do.
class Inquiry {
 public:
  /// `claims` and `labs` must outlive it.
  Inquiry(std::span<const lab::Claim> claims, lab::Labs labs, std::uint32_t first_seed, int seeds);

  /// The runs that it needs. Tests with the same link share them.
  [[nodiscard]] Batch batch() const;
  void take(Batch::Result result);

  [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }

 private:
  struct Evidence {
    std::string_view link;
    Sweep sweep;
    std::vector<std::vector<Outcome>> seeds;
  };

  void judge(const Evidence& evidence);

  int seeds_;
  std::vector<Evidence> evidence_;
  std::vector<Trial> trials_;
};

}  // namespace lateral::experiment
