#pragma once

#include <filesystem>

#include "text/rulebook.hpp"

namespace gamenight {

/// Throws InputError.
text::Rulebook read_rulebook(const std::filesystem::path& file);

}  // namespace gamenight
