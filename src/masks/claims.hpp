#pragma once

#include "lab/claim.hpp"

namespace lateral::masks {

std::vector<lab::Claim> claims();

}  // namespace lateral::masks
