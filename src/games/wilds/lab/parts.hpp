// Small things that several of the lab's pages draw.
#pragma once

#include "games/wilds/bots/study.hpp"
#include "games/wilds/rules/setup.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

inline constexpr Colour loss_red = rgb(0xe0705f);

/// The portrait, with the names of the character and the class beside it.
void draw_climber_badge(Canvas& canvas, Rect rect, const Content& content, Role role, const Words& words);

/// A bar that is filled to `share`.
void draw_bar(Canvas& canvas, const Rect& rect, double share, Colour colour);

/// In whole per cent, with the sign.
std::string rate_in_words(double share, const Words& words);

/// A figure with its interval, in a table.
struct RateCell {
    std::string figure;
    std::string interval;
    Colour fill;
    std::string tip{};
};

RateCell cell_for(const WinEstimate& won, const Words& words);
void draw_rate_cell(Canvas& canvas, const Rect& rect, Control control, const RateCell& cell, bool is_chosen);

/// A picture and a few lines in the middle of a page that has nothing else to show.
void draw_notice(Canvas& canvas, const Rect& rect, std::string_view icon, std::string_view text);

}  // namespace gamenight::wilds::screens
