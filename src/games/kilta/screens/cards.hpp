// How Kilta's cards and tokens look.
#pragma once

#include "games/kilta/rules/state.hpp"
#include "games/kilta/screens/common.hpp"
#include "play/session.hpp"
#include "shell/looks.hpp"

namespace gamenight::kilta::screens {

inline constexpr float card_width = 202;
inline constexpr float card_radius = 12;

/// Marks what makes a stack.
inline constexpr Colour leaf = rgb(0xbfe39a);

/// Parchment with a rim of the seat's colour.
inline Panel seat_plate(play::Look look) {
    Panel plate = light_panel;
    plate.border = colour_of(look);
    plate.border_width = 5;
    return plate;
}

/// `plain` with text of the usual size and `large` with the largest.
inline float by_text_size(const Canvas& canvas, float plain, float large) {
    return std::lerp(plain, large, (canvas.text_scale() - 1) * 2);
}

inline float large_card_width(const Canvas& canvas) {
    return by_text_size(canvas, 336, 430);
}

inline float large_card_height(const Canvas& canvas) {
    return by_text_size(canvas, 534, 590);
}

/// What has become of a card this turn.
struct CardChanges {
    std::optional<int> value{};
    CardId copy_of = no_card;
};

/// Shows as much of a card as can be read in `rect`: its name where it is wide enough, and then what it does.
void draw_card(Canvas& canvas, const Rect& rect, const Content& content, CardId id, const Words& words,
               const CardChanges& changes = {});

/// A card to read in full.
void draw_large_card(Canvas& canvas, const Rect& rect, const Content& content, CardId id, const Words& words);

/// Only the value, the set and, where there is room, the picture. An unknown card shows its back.
void draw_mini_card(Canvas& canvas, const Rect& rect, const Content& content, CardId id);

/// Only the picture, in a rim of its set's colour.
void draw_card_picture(Canvas& canvas, const Rect& rect, const Content& content, CardId id);
/// A tall stack lies in rows, so that every value shows.
std::vector<Rect> stack_places(const Rect& area, std::size_t cards);

/// The card that stands for a stack where only one fits.
CardId showpiece_of(const Content& content, const Stack& stack);

void draw_card_back(Canvas& canvas, const Rect& rect);
void draw_empty_place(Canvas& canvas, const Rect& rect);
void dim_card(Canvas& canvas, const Rect& rect);

/// The edges of the cards under a pile's top one.
void draw_pile_edges(Canvas& canvas, const Rect& top, std::size_t cards);

/// A key cap in a card's upper right corner.
void draw_card_key(Canvas& canvas, const Rect& card, ui::Key key);

void draw_die(Canvas& canvas, const Rect& rect, int pips);
void draw_die(Canvas& canvas, const Rect& rect, const DieDefinition& die, std::size_t face, const Words& words);
void draw_emblem(Canvas& canvas, const Rect& rect, const SetDefinition& set);
void draw_glyph(Canvas& canvas, const Rect& rect, const SetDefinition& set);

/// A player's name, with a hyphen and a line break in the middle if a word of it cannot be read in `width`.
std::string broken_name(const Canvas& canvas, std::string name, float width);

Button open_hand_button(Seat seat, bool is_open, Callback toggle, const Words& words);

}  // namespace gamenight::kilta::screens
