#pragma once

#include <filesystem>

#include "text/words.hpp"

namespace gamenight::shell {

/// Why this file cannot be shown as a picture, if it cannot.
std::optional<std::string> picture_refusal(const std::filesystem::path& file, const text::Words& words);

}  // namespace gamenight::shell
