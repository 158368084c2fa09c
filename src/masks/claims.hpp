#pragma once

#include "lab/claim.hpp"

namespace lateral::masks {

/// The paper's claims, each with the experiments that test it.
std::vector<lab::Claim> claims();

}  // namespace lateral::masks
