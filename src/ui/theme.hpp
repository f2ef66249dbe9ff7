#pragma once

#include "ui/node.hpp"

namespace gamenight::ui::theme {

inline constexpr Colour room = rgb(0x1d1a22);
inline constexpr Colour plum = rgb(0x3a3346);
inline constexpr Colour edge = rgb(0x4d445c);
inline constexpr Colour parchment = rgb(0xf3e7cf);
inline constexpr Colour parchment_dark = rgb(0xe2d2b0);
inline constexpr Colour ink = rgb(0x2a2118);
inline constexpr Colour faint_ink = rgb(0x6b5b47);
inline constexpr Colour mist = rgb(0xb3a9bd);
inline constexpr Colour warning = rgb(0xb3342b);
inline constexpr Colour pale_warning = rgb(0xffb4a6);  // for words on a dark ground

/// Means "you can act here" and nothing else.
inline constexpr Colour gold = rgb(0xf2b544);

/// The scale of all text, in the canvas's units. Text shrinks from these where its box is too small.
namespace text_size {
inline constexpr float small = 20;
inline constexpr float body = 22;
inline constexpr float lead = 25;
inline constexpr float heading = 30;
inline constexpr float large = 36;
inline constexpr float headline = 46;
inline constexpr float display = 64;
inline constexpr float poster = 90;
}  // namespace text_size

inline constexpr float gap = 14;
inline constexpr float radius = 13;
inline constexpr float round = 1000;

inline constexpr Panel dark_panel{
    .fill = rgb(0x302939), .fill_below = rgb(0x27222e), .radius = radius, .border = rgb(0x443c52)};
inline constexpr Panel light_panel{.fill = rgb(0xf7eeda), .fill_below = rgb(0xecdfc2), .radius = radius};
inline constexpr Panel well{.fill = rgb(0x1a171f), .radius = 10};

constexpr Panel raised(Panel panel) {
    panel.glow = black.faded(0.55F);
    panel.glow_width = 22;
    return panel;
}

constexpr Panel disc(Colour fill, Colour border = {}, float border_width = 2) {
    return {.fill = fill, .radius = round, .border = border, .border_width = border_width};
}

constexpr TextStyle plain(float size, Colour colour, Align align = Align::left) {
    return {size, colour, Face::regular, align};
}

constexpr TextStyle strong(float size, Colour colour, Align align = Align::left) {
    return {size, colour, Face::bold, align};
}

constexpr TextStyle title(float size, Colour colour, Align align = Align::left) {
    return {size, colour, Face::title, align};
}

}  // namespace gamenight::ui::theme
