#include "settings/edit.hpp"

#include <tuple>

namespace lateral {

std::string Address::key() const {
  std::string prefix = run == 0 ? "" : text::format("{}.", run_name(run));
  if (at != from_start) prefix += text::format("at{}.", at);
  return prefix.append(parameter->key);
}

std::strong_ordering Address::operator<=>(const Address& other) const {
  return std::tie(run, at, parameter->key) <=> std::tie(other.run, other.at, other.parameter->key);
}

}  // namespace lateral
