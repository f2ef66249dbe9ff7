#pragma once

#include <filesystem>

#include "text/words.hpp"

namespace gamenight {

/// Adds every file of phrases in the folder. Each phrase must be there in both languages. Throws InputError.
void read_phrases(const std::filesystem::path& folder, text::Phrasebook& book);

}  // namespace gamenight
