#pragma once

namespace lateral {

/// Seconds on a steady clock. It paces and times work, and never reaches a result.
double now();

}  // namespace lateral
