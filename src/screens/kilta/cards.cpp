#include "screens/kilta/cards.hpp"

namespace gamenight::screens {
namespace {

constexpr Colour cream = rgb(0xfff6e4);

void draw_illustration(Canvas& canvas, const Rect& rect, const kilta::CardDefinition& card,
                       const kilta::SetDefinition& set, float corner) {
    const std::string name = canvas.art(path("kilta/cards", card.id), "");
    canvas.panel(rect, {.fill = rgb(set.colour).towards(cream, 0.6F), .radius = corner});
    if (name.empty()) return draw_emblem(canvas, rect.inset(rect.h * 0.2F), set);
    canvas.picture(rect, {.name = name, .fit = Fit::cover, .radius = corner});
}

void draw_bonus_mark(Canvas& canvas, const Rect& rect, Colour colour) {
    canvas.panel(rect, disc(colour, cream, rect.w * 0.08F));
    canvas.icon(rect.inset(rect.w * 0.22F), "plus", cream);
}

/// Draws the frame, the picture and the value, and returns the parchment below them. `unit` scales the details.
Rect draw_card_top(Canvas& canvas, const Rect& rect, const kilta::CardDefinition& card, const kilta::SetDefinition& set,
                   float picture_height, float unit, std::optional<int> value) {
    const Colour colour = rgb(set.colour);
    canvas.panel(rect, {.fill = colour,
                        .radius = card_radius,
                        .border = colour.towards(ui::white, 0.25F),
                        .border_width = 1.5F,
                        .glow = ui::black.faded(0.4F),
                        .glow_width = 8});
    Rect inside = rect.inset(6 * unit);
    const Rect picture = inside.cut_top(picture_height, 3);
    draw_illustration(canvas, picture, card, set, 7);
    canvas.panel(inside, {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 7});

    Rect banner{picture.x - 2, picture.y - 2, 46 * unit, 82 * unit};
    canvas.panel(banner, {.fill = colour, .radius = 8 * unit});
    const Rect number = banner.cut_top(46 * unit);
    const bool changed = value && *value != card.value;
    if (changed) canvas.panel(number.inset(2), disc(cream));
    canvas.text(number, std::to_string(value.value_or(card.value)),
                strong((changed ? 32.0F : 40.0F) * unit, changed ? colour : cream, Align::centre));
    draw_glyph(canvas, banner.inset(0, 3 * unit).moved(0, -2 * unit), set);
    if (card.bonus_action)
        draw_bonus_mark(canvas, {picture.right() - 36 * unit, picture.bottom() - 36 * unit, 30 * unit, 30 * unit},
                        colour);
    return inside;
}

}  // namespace

void draw_card(Canvas& canvas, const Rect& rect, const kilta::Content& content, kilta::CardId id, const Words& words,
               std::optional<int> value) {
    if (id == kilta::no_card) return draw_card_back(canvas, rect);
    const kilta::CardDefinition& card = content.cards[id];
    Rect below = draw_card_top(canvas, rect, card, content.sets[card.set], rect.h - 97, 1, value).inset(3, 2);
    // The top of a pile is narrower, and has room only for its name.
    if (rect.w < card_width - 20) return canvas.text(below, words(card.name), title(23, ink, Align::centre));
    canvas.text(below.cut_top(30), words(card.name), title(23, ink, Align::centre));
    canvas.text(below, words(card.summary), plain(20, faint_ink, Align::centre));
}

void draw_large_card(Canvas& canvas, const Rect& rect, const kilta::Content& content, kilta::CardId id,
                     const Words& words) {
    const kilta::CardDefinition& card = content.cards[id];
    const kilta::SetDefinition& set = content.sets[card.set];
    Rect below = draw_card_top(canvas, rect, card, set, rect.h * 0.42F, 1.5F, {}).inset(12, 8);
    canvas.text(below.cut_top(44), words(card.name), title(36, ink, Align::centre));
    const std::string kind =
        words(card.is_technique() ? "kilta.card.technique" : "kilta.card.passive", {{"set", words(set.name)}});
    if (!set.junk)
        canvas.text(below.cut_top(26, 6), kind, strong(20, rgb(set.colour).towards(ink, 0.2F), Align::centre));
    canvas.panel(below.cut_top(1, 4).inset(20, 0), {.fill = rgb(0xc9b48a)});
    if (card.bonus_action) {
        Rect strip = below.cut_bottom(34, 2);
        canvas.panel(strip, disc(parchment_dark));
        draw_bonus_mark(canvas, strip.cut_left(34).inset(4), rgb(set.colour));
        canvas.text(strip, words("kilta.card.bonus"), strong(20, ink, Align::centre));
    }
    canvas.text(below, words(card.text), plain(24, ink, Align::centre));
}

void draw_mini_card(Canvas& canvas, const Rect& rect, const kilta::Content& content, kilta::CardId id) {
    if (id == kilta::no_card) return draw_card_back(canvas, rect);
    const kilta::CardDefinition& card = content.cards[id];
    const kilta::SetDefinition& set = content.sets[card.set];
    canvas.panel(rect, {.fill = rgb(set.colour),
                        .radius = std::min(8.0F, rect.w / 6),
                        .border = rgb(set.colour).towards(cream, 0.45F),
                        .border_width = 1.5F});
    Rect inside = rect.inset(3);
    Rect band = inside.cut_top(std::min(inside.h, 26.0F));
    canvas.text(band.cut_left(std::min(band.w, rect.w < 50 ? 15.0F : 20.0F)), std::to_string(card.value),
                strong(23, cream, Align::centre));
    if (band.w >= 12) draw_glyph(canvas, band.cut_right(std::min(band.w, 22.0F)).inset(0, 2), set);
    if (inside.h > 20) draw_illustration(canvas, inside, card, set, 5);
}

kilta::CardId showpiece_of(const kilta::Content& content, const kilta::Stack& stack) {
    return std::ranges::max(stack, {},
                            [&](kilta::CardId id) { return id == content.junk ? 0 : content.cards[id].value; });
}

void draw_card_back(Canvas& canvas, const Rect& rect) {
    canvas.picture(rect, {"kilta/table/card-back", Fit::stretch});
}

void draw_empty_place(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, {.fill = ui::black.faded(0.18F), .radius = card_radius, .border = rgb(0xa99a80).faded(0.4F)});
}

void dim_card(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, {.fill = rgb(0x120f16).faded(0.3F), .radius = card_radius});
}

void draw_emblem(Canvas& canvas, const Rect& rect, const kilta::SetDefinition& set) {
    canvas.panel(rect.square(), disc(rgb(set.colour)));
    draw_glyph(canvas, rect.square().inset(rect.square().w * 0.15F), set);
}

void draw_glyph(Canvas& canvas, const Rect& rect, const kilta::SetDefinition& set) {
    canvas.picture(rect.square(), {.name = canvas.art(path("kilta/glyphs", set.id), "icons/star"), .tint = cream});
}

std::string avatar_of(Seat seat, const session::Sitter& sitter) {
    constexpr std::array<std::string_view, max_seats> animals{"fox", "owl", "badger", "hare"};
    return path("kilta/avatars", sitter.bot ? "bot" : animals[index(seat)]);
}

Button open_hand_button(Seat seat, bool is_open, Action toggle, const Words& words) {
    return {{path("open-hand", seat), std::move(toggle)},
            words(is_open ? "kilta.hand-open" : "kilta.hand-secret"),
            is_open ? "eye" : "eye-off",
            chosen_if(is_open)};
}

}  // namespace gamenight::screens
