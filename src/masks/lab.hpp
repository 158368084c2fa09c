#pragma once

#include "lab/lab.hpp"

namespace lateral::masks {

const lab::Lab& definition();

}  // namespace lateral::masks
