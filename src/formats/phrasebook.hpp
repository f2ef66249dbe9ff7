#pragma once

#include <filesystem>

#include "text/words.hpp"

namespace gamenight::formats {

/// Reads every file of phrases in the folder. Each phrase must be there in both languages. Throws InputError.
text::Phrasebook read_phrasebook(const std::filesystem::path& folder);

}  // namespace gamenight::formats
