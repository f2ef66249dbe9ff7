#pragma once

#include "games/wilds/rules/content.hpp"
#include "json/field.hpp"

namespace gamenight::wilds {

inline constexpr auto threat_marks = std::to_array<text::Spelling<Mark>>({
    {"active", Mark::active},
    {"all", Mark::all},
    {"crystals", Mark::crystals},
    {"fixed", Mark::fixed},
});

/// The content's rules and terrain must have been read.
void read_giant(const Field& field, const Content& content, Giant& giant);

}  // namespace gamenight::wilds
