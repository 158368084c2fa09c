#include "labs/labs.hpp"

#include <array>

#include "masks/lab.hpp"

namespace lateral {

lab::Labs all_labs() {
  static const std::array labs{&masks::definition()};
  return labs;
}

}  // namespace lateral
