#pragma once

#include "formats/field.hpp"
#include "wilds/content.hpp"

namespace gamenight::formats {

inline constexpr auto threat_marks = std::to_array<text::Spelling<wilds::Mark>>({
    {"active", wilds::Mark::active},
    {"all", wilds::Mark::all},
    {"crystals", wilds::Mark::crystals},
    {"fixed", wilds::Mark::fixed},
});

/// The content's rules and terrain must have been read.
void read_giant(const Field& field, const wilds::Content& content, wilds::Giant& giant);

}  // namespace gamenight::formats
