// Ids and other fixed words, as people type them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gamenight::text {

/// The bytes of the blank that a text starts with, a no-break space included, or 0.
std::size_t leading_blank(std::string_view text);

/// The one form of all the ways to write a text that differ only in case, or in how accents are encoded. What is not
/// UTF-8 stays as it is.
std::string fold_case(std::string_view text);

/// Lower case and trimmed, with a hyphen for each run of blanks, underscores and hyphens within: ` Swift Broker` is
/// `swift-broker`. A word that has only a-z, 0-9 and hyphens stays as it is.
std::string plain_word(std::string_view typed);

/// The candidate that a misspelt word was probably meant to be, or nothing if none is close.
std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace gamenight::text
