#pragma once

#include "lab/lab.hpp"

namespace lateral::experts {

std::vector<lab::Preset> presets();
std::vector<lab::Claim> claims();
std::vector<lab::FigureKind> figures();

}  // namespace lateral::experts
