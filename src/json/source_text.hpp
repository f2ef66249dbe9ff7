// From a file's bytes to the text that the JSON parser reads. Every line stays where it was.
#pragma once

#include <string>
#include <string_view>

namespace gamenight {

/// UTF-8 from any of the Unicode encodings, with `\n` for each kind of line end. Throws InputError for any other
/// encoding.
std::string decode_text(std::string_view bytes, const std::string& file);

/// Blanks each comma that follows the last value of a list or an object, which the parser would refuse.
void blank_trailing_commas(std::string& source);

}  // namespace gamenight
