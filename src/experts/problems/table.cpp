#include "base/error.hpp"
#include "experts/problems/problem.hpp"

namespace lateral::experts {

std::shared_ptr<const Problem> table_problem(const lab::Settings& /*settings*/) {
  throw BadInput("problem=table needs a table. Open a CSV file, or give one with --data.");
}

}  // namespace lateral::experts
