#pragma once

#include "lab/lab.hpp"

namespace lateral::masks {

/// The lab's ready-made experiments, in the order of the menu.
std::vector<lab::Preset> presets();

}  // namespace lateral::masks
