// A pack's own pictures.
#pragma once

#include <filesystem>
#include <map>

#include "json/packs.hpp"

namespace gamenight {

/// Files by the name that a built-in picture of the same thing would have: its path under assets/.
using Pictures = std::map<std::string, std::filesystem::path, std::less<>>;

/// Takes `art` and `figure` out of a pack's definitions, so that no save ever holds a path, and returns the files that
/// they name. Each must lie in `folder` or below it. What is in them is for the toolkit to judge.
Pictures take_art(Json& pack, const std::filesystem::path& folder, const PackLayout& layout, Faults& faults,
                  bool may_be_missing = false);

}  // namespace gamenight
