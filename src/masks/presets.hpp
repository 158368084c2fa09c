#pragma once

#include "lab/lab.hpp"

namespace lateral::masks {

std::vector<lab::Preset> presets();

}  // namespace lateral::masks
