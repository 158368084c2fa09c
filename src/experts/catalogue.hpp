#pragma once

#include "lab/lab.hpp"

namespace lateral::experts {

// The lists that the lab's definition is made of. Each is in a file of its own.
std::vector<lab::Preset> presets();
std::vector<lab::Claim> claims();
std::vector<lab::FigureKind> figures();

}  // namespace lateral::experts
