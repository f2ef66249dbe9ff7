#pragma once

#include <string_view>

namespace gamenight {

/// How a move told the table something new, or used chance. Fair undo stops at such a move. Like a `RuleId`, it is the
/// key of the sentence that says so, and a game may have further ones of its own.
using Reveal = std::string_view;

inline constexpr Reveal card_drawn = "undo.reveal.draw";
inline constexpr Reveal cards_shuffled = "undo.reveal.shuffle";
inline constexpr Reveal die_rolled = "undo.reveal.roll";

}  // namespace gamenight
