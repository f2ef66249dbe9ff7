// The short spellings of common steps and abilities. Each stands for blocks, and has no code of its own.
#pragma once

#include "json/field.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gamenight::kilta {

struct ShortStep {
    std::string_view word;
    std::string_view from;  // the first of a word is what a step without `from` means
    bool takes_n = false;
    std::string_view blocks;  // one step, with N for the number
};

std::span<const ShortStep> short_steps();
/// The step that it stands for, as if written in its place. None if the word is not a short spelling.
std::optional<Json> expand_step(const Field& step);

struct ShortTrait {
    std::string_view key;
    bool is_number = false;
    std::string_view blocks;  // an ability, or for a free use its steps
};

std::span<const ShortTrait> short_traits();
/// The list of abilities that a card's `traits` stand for.
Json expand_traits(const Field& traits);

inline constexpr int highest_short_number = 8;
inline constexpr int highest_card_value = 9;

}  // namespace gamenight::kilta
