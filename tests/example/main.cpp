#include <cstdio>

#include "experiment/report.hpp"
#include "labs/labs.hpp"

int main() {
  using namespace lateral::experiment;
  const Report report = run_link(read_link("preset=experts-fig4&zeta=1", lateral::all_labs())).finish();
  std::puts(to_json(report).c_str());
}
