#pragma once

namespace lateral {

/// Joins lambdas into one visitor for std::visit.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
  using Lambdas::operator()...;
};

}  // namespace lateral
