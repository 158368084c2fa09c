#pragma once

#include <algorithm>

#include "experiment/spelling.hpp"
#include "session/session.hpp"
#include "support/links.hpp"

namespace lateral::testing {

struct InlineHost {
  experiment::InlineWorkers workers{all_labs()};
};

/// A session that does its batches itself.
struct TestSession : InlineHost, session::Session {
  explicit TestSession(std::string_view link) : Session(all_labs(), workers) { open(link, Opening::at_end); }

  /// As a control would.
  void set(std::string_view key, std::string_view value, session::Phase phase = session::Phase::done) {
    act("set", experiment::write_field(key, value), phase);
  }

  void arrive() {
    while (!arrived()) work(0.001);
  }

  void settle() {
    while (work(0.01)) {
    }
  }

  /// The link without its version, check and step.
  [[nodiscard]] std::string fields() const { return experiment::write_link(experiment()).substr(4); }

  [[nodiscard]] const figure::Figure& figure(std::string_view key) const {
    const auto exhibit = std::ranges::find(exhibits(), key, &session::Exhibit::key);
    REQUIRE(exhibit != exhibits().end());
    REQUIRE(exhibit->figure != nullptr);
    return *exhibit->figure;
  }
};

}  // namespace lateral::testing
