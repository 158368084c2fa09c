#pragma once

#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/runs.hpp"
#include "labs/labs.hpp"

namespace lateral::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Gives the input to a reader, which may refuse it with a message in valid UTF-8, but must not fail in any other way.
inline int feed(const std::uint8_t* data, std::size_t size, void (*reader)(std::string_view)) {
  try {
    reader({reinterpret_cast<const char*>(data), size});
  } catch (const BadInput& refusal) {
    require(text::is_utf8(refusal.what()));
  }
  return 0;
}

/// What was accepted must also train.
inline lab::Scene train_briefly(const experiment::Link& link) {
  try {
    experiment::Runs runs(link.experiment);
    while (!runs.advance_towards(3)) {
    }
    return runs.scene();
  } catch (const BadInput&) {
    std::abort();
  }
}

}  // namespace lateral::fuzz
