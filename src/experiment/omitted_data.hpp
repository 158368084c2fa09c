#pragma once

#include "experiment/link.hpp"

/// A sweep has a link for each of its runs, and a user's data is too large to repeat in all of them. So those links
/// have a short reference in the place of the data: `data=omitted.`, a hash and a size. Such a link can be read only
/// once the same data has been put back.
namespace lateral::experiment {

/// Replaces the data in a link that write_link() wrote with references. The result starts with `#`.
std::string omit_data(std::string_view link, const lab::Lab& lab);

/// Whether any of a link's fields is such a reference.
bool omits_data(std::span<const Field> fields, const lab::Lab& lab);

/// Returns the link with its data put back. `source` is the table or the picture that the sweep was given, or a
/// `.lateral` file that holds the data. Throws BadInput if its data is not the data that was omitted.
std::string restore_data(std::string_view link, const lab::Lab& lab, const lab::Upload& source);

}  // namespace lateral::experiment
