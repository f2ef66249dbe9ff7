#include "games/kilta/screens/cards.hpp"

#include "games/kilta/text/rules_text.hpp"
#include "shell/fitted_text.hpp"
#include "ui/letters.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr Colour cream = rgb(0xfff6e4);
constexpr float smallest_card_text = text_size::small;

void draw_illustration(Canvas& canvas, const Rect& rect, const CardDefinition& card, const SetDefinition& set,
                       float corner) {
    const std::string name = canvas.art(path("kilta/cards", card.id), "");
    canvas.panel(rect, {.fill = rgb(set.colour).towards(cream, 0.6F), .radius = corner});
    if (name.empty()) return draw_emblem(canvas, rect.inset(std::min(rect.w, rect.h) * 0.2F), set);
    canvas.picture(rect, {.name = name, .fit = Fit::cover, .radius = corner});
}

void draw_bonus_mark(Canvas& canvas, const Rect& rect, Colour colour) {
    canvas.panel(rect, disc(colour, cream, rect.w * 0.08F));
    canvas.icon(rect.inset(rect.w * 0.22F), "plus", cream);
}

/// The value and the set's glyph: on a pennant, or side by side where the picture is too low for one.
void draw_value(Canvas& canvas, const Rect& picture, const CardDefinition& card, const SetDefinition& set, float unit,
                int value) {
    const Colour colour = rgb(set.colour);
    const bool is_low = picture.h < 88 * unit;
    Rect banner{picture.x - 1, picture.y - 1, is_low ? 60 : 46 * unit, is_low ? 34 : 88 * unit};
    if (is_low) {
        canvas.panel(banner, {.fill = colour, .radius = 7});
    } else {
        canvas.picture(banner, {"kilta/table/pennant", Fit::stretch, colour});
    }
    const Rect number = is_low ? banner.cut_left(32) : banner.cut_top(46 * unit);
    const bool changed = value != card.value;
    if (changed) canvas.panel(number.square().inset(1), disc(cream));
    const float size = (is_low ? 28 : 40 * unit) * (changed ? 0.8F : 1);
    canvas.text(number, std::to_string(value), strong(size, changed ? colour : cream, Align::centre));
    draw_glyph(canvas, is_low ? banner.inset(2).moved(-2, 0) : banner.cut_top(29 * unit), set);
}

/// Draws the frame, the picture and the value, and returns the parchment below them. `unit` scales the details.
Rect draw_card_top(Canvas& canvas, const Rect& rect, const CardDefinition& card, const SetDefinition& set,
                   float parchment_height, float unit, int value) {
    const Colour colour = rgb(set.colour);
    canvas.panel(rect, {.fill = colour,
                        .radius = card_radius,
                        .border = colour.towards(ui::white, 0.25F),
                        .border_width = 1.5F,
                        .glow = ui::black.faded(0.4F),
                        .glow_width = 8});
    Rect picture = rect.inset(5 * unit);
    const Rect below = picture.cut_bottom(parchment_height, 3);
    draw_illustration(canvas, picture, card, set, 7);
    canvas.panel(below, {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 7});
    draw_value(canvas, picture, card, set, unit, value);
    const float mark = std::min(30 * unit, picture.h * 0.42F);
    if (card.bonus_action)
        draw_bonus_mark(canvas, {picture.right() - mark * 1.15F, picture.bottom() - mark * 1.15F, mark, mark}, colour);
    return below;
}

std::string_view longest_word(std::string_view text) {
    std::string_view longest;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        if (word.size() > longest.size()) longest = word;
        text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
    return longest;
}

/// One line if that can be at least `least` large, and else two. A word too long even so gets the narrower face.
TextStyle name_style(const Canvas& canvas, std::string_view name, float width, float most, float least) {
    const auto size_to_fit = [&](std::string_view words) {
        return std::floor(most * width / canvas.width_of(words, title(most, ink)));
    };
    float size = std::min(most, size_to_fit(name));
    if (size < least) size = std::min(least, size_to_fit(longest_word(name)));
    return size >= smallest_card_text ? title(size, ink, Align::centre)
                                      : strong(smallest_card_text, ink, Align::centre);
}

}  // namespace

void draw_card(Canvas& canvas, const Rect& rect, const Content& content, CardId id, const Words& words,
               const CardChanges& changes) {
    if (id == no_card || rect.w < (canvas.is_television() ? 172 : 140))
        return draw_mini_card(canvas, rect, content, id);
    const CardDefinition& card = content.cards[id];
    const bool is_tile = rect.h < 170;
    const float size = is_tile ? smallest_card_text : by_text_size(canvas, smallest_card_text, 26);
    const auto own_sizes = canvas.plain_text();

    const bool copies = changes.copy_of != no_card && changes.copy_of != id;
    std::string name = words(card.name);
    std::string summary = copies ? "= " + words(content.cards[changes.copy_of].name) : summary_of(content, card, words);
    if (is_tile || rect.w < 172) {
        if (copies) name = summary;
        summary.clear();
    }
    const float width = rect.w - 12;
    const TextStyle heading = name_style(canvas, name, width, size * 1.15F, size);
    const TextStyle body = copies ? strong(size, ink, Align::centre) : plain(size, faint_ink, Align::centre);
    const float name_height = canvas.height_of(name, heading, width) + 4;
    const float two_lines = 2 * size * ui::line_spacing + 2;

    const float usual = summary.empty() ? two_lines + 2 : size * 1.6F + two_lines;
    const float wanted = name_height + std::min(two_lines, canvas.height_of(summary, body, width) + 2);

    Rect below = draw_card_top(canvas, rect, card, content.sets[card.set], std::max(usual, wanted), 1,
                               changes.value.value_or(card.value))
                     .inset(1, 0);
    canvas.text(summary.empty() ? below : below.cut_top(std::max(name_height, size * 1.6F)), name, heading);
    // A pack's card without a summary has as much of its text as fits.
    card.summary.empty() ? draw_elided(canvas, below, summary, body) : canvas.text(below, summary, body);
}

void draw_large_card(Canvas& canvas, const Rect& rect, const Content& content, CardId id, const Words& words) {
    const CardDefinition& card = content.cards[id];
    const SetDefinition& set = content.sets[card.set];
    const TextStyle body = plain(by_text_size(canvas, text_size::body, text_size::heading), ink, Align::centre);
    const float small = by_text_size(canvas, smallest_card_text, 25);
    const auto own_sizes = canvas.plain_text();

    const TextStyle flavour{small, faint_ink, ui::Face::italic, Align::centre};
    const float width = rect.w - 35;
    const float flavour_height = canvas.height_of(words(card.flavour), flavour, width);
    const float row = small * 1.4F;
    const std::string rules = rules_text(content, card, words);
    const float wanted = body.size * 1.8F + row + 26 + canvas.height_of(rules, body, width) + flavour_height +
                         (card.bonus_action ? row + 10 : 0);
    Rect below =
        draw_card_top(canvas, rect, card, set, std::clamp(wanted + 12, rect.h * 0.5F, rect.h - 152), 1.5F, card.value)
            .inset(10, 6);
    canvas.text(below.cut_top(body.size * 1.8F), words(card.name), title(body.size * 1.5F, ink, Align::centre));
    const std::string kind =
        words(card.is_technique() ? "kilta.card.technique" : "kilta.card.passive", {{"set", words(set.name)}});
    if (!set.junk)
        canvas.text(below.cut_top(row), kind, strong(small, rgb(set.colour).towards(ink, 0.2F), Align::centre));
    canvas.picture(below.cut_top(14).centred(240, 14), {"kilta/table/flourish"});
    canvas.text(below.cut_bottom(flavour_height, 4), words(card.flavour), flavour);
    if (card.bonus_action) {
        Rect strip = below.cut_bottom(row + 4, 4);
        canvas.panel(strip, disc(parchment_dark));
        draw_bonus_mark(canvas, strip.cut_left(strip.h).inset(4), rgb(set.colour));
        canvas.text(strip, words("kilta.card.bonus"), strong(small, ink, Align::centre));
    }
    canvas.text(below, rules, body);
}

void draw_mini_card(Canvas& canvas, const Rect& rect, const Content& content, CardId id) {
    if (id == no_card) return draw_card_back(canvas, rect);
    const auto own_sizes = canvas.plain_text();
    const CardDefinition& card = content.cards[id];
    const SetDefinition& set = content.sets[card.set];
    canvas.panel(rect, {.fill = rgb(set.colour),
                        .radius = std::min(8.0F, rect.w / 6),
                        .border = rgb(set.colour).towards(cream, 0.45F),
                        .border_width = 1.5F});
    Rect inside = rect.inset(3, rect.h < 34 ? 0 : 3);
    Rect band = inside.cut_top(std::min(inside.h, 28.0F));
    // The set matters more than the picture, and must not rest on colour alone.
    if (rect.w < 42 && inside.h >= 18) {
        canvas.text(band, std::to_string(card.value), strong(smallest_card_text, cream, Align::centre));
        return draw_glyph(canvas, inside, set);
    }
    canvas.text(band.cut_left(rect.w < 50 ? 14 : 20), std::to_string(card.value),
                strong(rect.w < 50 ? smallest_card_text : text_size::body, cream, Align::centre));
    draw_glyph(canvas, band.cut_right(std::min(band.w, 22.0F)).inset(0, 2), set);
    if (inside.h > 12) draw_illustration(canvas, inside, card, set, 5);
}

void draw_card_picture(Canvas& canvas, const Rect& rect, const Content& content, CardId id) {
    const CardDefinition& card = content.cards[id];
    canvas.panel(rect, {.fill = rgb(content.sets[card.set].colour), .radius = 7});
    draw_illustration(canvas, rect.inset(2), card, content.sets[card.set], 5);
}

std::vector<Rect> stack_places(const Rect& area, std::size_t cards) {
    if (cards == 0) return {};
    const std::size_t row_count = cards <= 3 ? 1 : cards <= 8 ? 2 : 3;
    const std::size_t columns = (cards + row_count - 1) / row_count;
    const float width = std::min(area.h * 0.86F, (area.w + 2) / static_cast<float>(columns) - 2);
    std::vector<Rect> places;
    for (const Rect& row : area.rows(row_count, 2))
        std::ranges::copy(row.fan(std::min(columns, cards - places.size()), width, 2), std::back_inserter(places));
    return places;
}

void draw_pile_edges(Canvas& canvas, const Rect& top, std::size_t cards) {
    for (std::size_t under = std::min<std::size_t>(cards, 3); under-- > 1;) {
        const float shift = std::min(3.0F, top.w / 30) * static_cast<float>(under);
        canvas.panel(top.moved(shift, shift * 0.7F), {.fill = rgb(0xd9c8a4),
                                                      .radius = std::min(card_radius, top.w / 9),
                                                      .border = rgb(0x7d6a4e),
                                                      .border_width = 1});
    }
}

void draw_card_key(Canvas& canvas, const Rect& card, ui::Key key) {
    if (!ui::has_cap(canvas, key)) return;
    const Rect cap{card.right() - 36, card.y + 7, 29, 28};
    canvas.panel(cap, {.fill = room.faded(0.8F), .radius = 6});
    ui::key_cap(canvas, cap, key, parchment);
}

void draw_die(Canvas& canvas, const Rect& rect, int pips) {
    canvas.panel(rect,
                 raised({.fill = cream, .fill_below = parchment_dark, .radius = rect.w / 6, .border = faint_ink}));
    if (pips == 0) canvas.text(rect, "0", strong(text_size::small, ink, Align::centre));
    for (int pip = 0; pip < pips; ++pip) {
        const float along =
            pips == 1 ? 0 : (static_cast<float>(pip) / static_cast<float>(pips - 1) - 0.5F) * rect.w / 2;
        canvas.panel(rect.centred(rect.w / 5, rect.w / 5).moved(along, -along), disc(rgb(0xc4601c)));
    }
}

void draw_die(Canvas& canvas, const Rect& rect, const DieDefinition& die, std::size_t face, const Words& words) {
    if (die.set == any_set) return draw_die(canvas, rect, die.faces[face].number);
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect,
                 raised({.fill = cream, .fill_below = parchment_dark, .radius = rect.w / 6, .border = faint_ink}));
    const bool is_number = die.faces[face].word.empty();
    draw_name(canvas, rect.inset(rect.w / 16), name_of(die.faces[face], words),
              strong(is_number ? text_size::display : text_size::lead, ink, Align::centre));
}

CardId showpiece_of(const Content& content, const Stack& stack) {
    return std::ranges::max(stack, {}, [&](CardId id) { return id == content.junk ? 0 : content.cards[id].value; });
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

void draw_emblem(Canvas& canvas, const Rect& rect, const SetDefinition& set) {
    canvas.panel(rect.square(), disc(rgb(set.colour)));
    draw_glyph(canvas, rect.square().inset(rect.square().w * 0.15F), set);
}

void draw_glyph(Canvas& canvas, const Rect& rect, const SetDefinition& set) {
    const std::string glyph = canvas.art(path("kilta/glyphs", set.id), "");
    if (!glyph.empty()) return canvas.picture(rect.square(), {.name = glyph, .tint = cream});
    const std::string& name = set.name.english.empty() ? set.id : set.name.english;
    const auto own_size = canvas.plain_text();
    draw_name(canvas, rect.square(), name.substr(0, ui::first_letter_length(name)),
              title(rect.square().h * 0.9F, cream, Align::centre));
}

std::string broken_name(const Canvas& canvas, std::string name, float width) {
    if (canvas.width_of(longest_word(name), title(smallest_card_text, ink)) <= width * canvas.text_scale()) return name;
    std::string head = name.substr(0, name.size() / 2 + 1);
    ui::drop_last_letter(head);
    return head + "-\n" + name.substr(head.size());
}

Button open_hand_button(Seat seat, bool is_open, Callback toggle, const Words& words) {
    return {{path("open-hand", seat), std::move(toggle)},
            words(is_open ? "kilta.hand-open" : "kilta.hand-secret"),
            is_open ? "eye" : "eye-off",
            chosen_if(is_open)};
}

}  // namespace gamenight::kilta::screens
