#pragma once

namespace lateral {

/// Joins lambdas into one visitor for std::visit.
template <typename... Lambdas>
struct Overloaded : Lambdas... {  // NOLINT(misc-multiple-inheritance): this is how overloads are merged.
  using Lambdas::operator()...;
};

}  // namespace lateral
