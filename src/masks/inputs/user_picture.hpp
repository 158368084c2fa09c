#pragma once

#include "lab/lab.hpp"
#include "masks/inputs/input.hpp"

/// Turns a user's picture file into a link's `data`, and that data into whitened pixels.
namespace lateral::masks {

/// Encodes a picture file as settings. Throws BadInput if the file is not a picture, or is too large, too small or too
/// flat to learn from.
lab::Attachment attach_picture(const lab::Upload& upload);

/// Returns the whitened picture that a link's `data` holds. Throws BadInput if the data has no usable picture.
std::shared_ptr<const Pictures> user_picture(std::string_view data);

/// Throws BadInput if the settings need a user's picture, and the picture is missing or smaller than one patch.
void check_picture_fits(const Settings& settings);

}  // namespace lateral::masks
