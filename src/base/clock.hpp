#pragma once

namespace lateral {

/// Seconds on a steady clock. It is used to pace and time work, and never affects a result.
double now();

}  // namespace lateral
