#pragma once

#include "formats/field.hpp"
#include "wilds/content.hpp"

namespace gamenight::formats {

void read_giant(const Field& field, const wilds::Content& content, wilds::Giant& giant);

/// The space that `word` names on this giant's board. A fault is noted at `field`.
std::optional<wilds::Space> read_space_on(const wilds::Giant& giant, const std::string& word, const Field& field);

}  // namespace gamenight::formats
