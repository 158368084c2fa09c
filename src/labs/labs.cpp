#include "labs/labs.hpp"

#include <array>

#include "experts/lab.hpp"
#include "masks/lab.hpp"

namespace lateral {

lab::Labs all_labs() {
  static const std::array labs{&masks::definition(), &experts::definition()};
  return labs;
}

}  // namespace lateral
