// A pack's own pictures.
#pragma once

#include <filesystem>
#include <map>

#include "formats/field.hpp"

namespace gamenight::formats {

/// Files by the name that a built-in picture of the same thing would have, such as `wilds/skills/vault`.
using Pictures = std::map<std::string, std::filesystem::path, std::less<>>;

/// Takes `art` and `figure` out of a pack's definitions, so that no save ever holds a path, and returns the files that
/// they name. Each must be a picture within the limits, in `folder` or below it.
Pictures take_art(Json& pack, const std::filesystem::path& folder, Faults& faults);

/// Why this file cannot be a pack's picture, or nothing if it can.
std::string flaw_in_picture(const std::filesystem::path& file);

}  // namespace gamenight::formats
