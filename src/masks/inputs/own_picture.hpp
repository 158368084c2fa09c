#pragma once

#include "lab/lab.hpp"
#include "masks/inputs/input.hpp"

/// A user's picture, on its way from a file through a link to whitened pixels.
namespace lateral::masks {

/// Throws BadInput if the file is no picture, or one too large, too small or too flat to learn from.
lab::Attachment attach_picture(const lab::Upload& upload);

/// The whitened picture in a link's `data`. Throws BadInput if there is none that can be used.
std::shared_ptr<const Pictures> own_picture(std::string_view data);

/// Throws BadInput if the settings ask for patches of a picture that is missing, or smaller than they are.
void check_picture_fits(const Settings& settings);

}  // namespace lateral::masks
