#pragma once

#include "formats/field.hpp"
#include "wilds/content.hpp"

namespace gamenight::formats {

/// The content's rules and terrain must have been read.
void read_giant(const Field& field, const wilds::Content& content, wilds::Giant& giant);

}  // namespace gamenight::formats
