// How the cards and tokens of Wilds look.
#pragma once

#include "games/wilds/composer/items.hpp"
#include "games/wilds/rules/state.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {

inline constexpr Colour damage_red = rgb(0xe5483d);
inline constexpr Colour grip_yellow = rgb(0xf4e04d);
inline constexpr Colour blight_teal = rgb(0x2fc7b5);
inline constexpr Colour calm_purple = rgb(0xa67cf0);
inline constexpr Colour relief_green = rgb(0x2f8a45);

/// The item as a card of any size: upright if `rect` is, or else with the picture on the left. Where there is no room
/// for the rules text, it shows the name alone.
void draw_item(Canvas& canvas, const Rect& rect, const Item& item);

/// The item's picture, with its points and its shields in the corners.
void draw_item_picture(Canvas& canvas, const Rect& rect, const Item& item, float badge);

/// The sign of protection from damage, or from losing grip.
void draw_shield(Canvas& canvas, const Rect& rect, Effect harm);

/// Marks something that would ease the forecast.
void mark_remedy(Canvas& canvas, const Rect& rect);
void draw_remedy_sign(Canvas& canvas, const Rect& rect);

/// The item in full near `anchor` and off the `board`, with a button for each thing that can be done with it.
void draw_item_card(Canvas& canvas, const Rect& anchor, const Rect& board, const Item& item,
                    std::vector<Button> buttons);

constexpr Colour mood_colour(bool enraged) {
    return enraged ? blight_teal : calm_purple;
}

/// A small token for a kind of harm, or for a step. Its art has a wide margin, which this makes up for.
void draw_effect_icon(Canvas& canvas, const Rect& rect, Effect effect, Direction toward = {});

std::string picture_of(const Canvas& canvas, const Item& item);
std::string figure_of(const Canvas& canvas, const Character& character);
std::string portrait_of(const Canvas& canvas, const Character& character);

}  // namespace gamenight::wilds::screens
