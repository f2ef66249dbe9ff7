// How Kilta's cards and tokens look.
#pragma once

#include "kilta/state.hpp"
#include "screens/common.hpp"
#include "session/session.hpp"

namespace gamenight::screens {

inline constexpr float card_width = 202;
inline constexpr float card_radius = 12;

/// A card with its name and a line on what it does. `value` is what it is worth now, if that is not as printed.
void draw_card(Canvas& canvas, const Rect& rect, const kilta::Content& content, kilta::CardId id, const Words& words,
               std::optional<int> value = {});

/// A card to read in full.
void draw_large_card(Canvas& canvas, const Rect& rect, const kilta::Content& content, kilta::CardId id,
                     const Words& words);

/// Only the value, the set and, where there is room, the picture. An unknown card shows its back.
void draw_mini_card(Canvas& canvas, const Rect& rect, const kilta::Content& content, kilta::CardId id);

/// The card that stands for a stack where only one fits.
kilta::CardId showpiece_of(const kilta::Content& content, const kilta::Stack& stack);

void draw_card_back(Canvas& canvas, const Rect& rect);
void draw_empty_place(Canvas& canvas, const Rect& rect);
void dim_card(Canvas& canvas, const Rect& rect);

void draw_emblem(Canvas& canvas, const Rect& rect, const kilta::SetDefinition& set);
void draw_glyph(Canvas& canvas, const Rect& rect, const kilta::SetDefinition& set);

std::string avatar_of(Seat seat, const session::Sitter& sitter);
Button open_hand_button(Seat seat, bool is_open, Action toggle, const Words& words);

}  // namespace gamenight::screens
