#include "games/kilta/screens/table/seat_panel.hpp"

#include "games/kilta/screens/cards.hpp"
#include "shell/fitted_text.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {

void SeatPanel::draw(Canvas& canvas, const Rect& rect) const {
    const Player& player = table.view.player(seat);
    const auto own_sizes = canvas.plain_text();
    const bool is_to_move = to_move(table.view) == seat;
    Panel plate = seat_plate(table.look(seat));
    if (is_to_move) plate.glow = colour_of(table.look(seat)).faded(0.8F);
    canvas.panel(rect, plate);
    name_area(canvas, rect, path("seat", seat));
    Rect inside = rect.inset(12, 8);
    const bool is_wide = rect.w > 450;
    Rect portrait = is_wide ? inside.cut_left(76, 8) : Rect{};
    Rect heading = inside.cut_top(38, 2);
    if (!is_wide) portrait = heading.cut_left(38, 8);
    if (is_wide)
        canvas.text(portrait.cut_bottom(28), table.words("kilta.stacks-of", {{"n", count_of(player.stall)}}),
                    strong(text_size::body, ink, Align::centre));
    canvas.picture(portrait.square(), {table.avatar(seat)});
    if (is_to_move) canvas.panel(portrait.square().inset(-2), disc({}, ink, 3));
    if (table.phone_seats.contains(seat)) canvas.icon(heading.cut_right(28, 4).square(), "phone", faint_ink);
    canvas.text(heading, table.name(seat), title(text_size::lead, ink));
    draw_discards(canvas, inside.cut_right(58, 8));
    Rect hand = inside.cut_bottom(30, 3);
    const Rect deck = hand.cut_right(86);
    canvas.text(deck, table.words("kilta.deck-count", {{"n", count_of(player.deck)}}),
                plain(text_size::small, faint_ink, Align::right));
    cards.motion().lay_pile({Zone::deck, seat}, deck.centred(46, 60));
    draw_small_stall(canvas, inside);
    draw_hand(canvas, hand);
    if (!offers.prompt()) return;
    for (const Option& option : offers.prompt()->options) {
        if (option.seat != seat) continue;
        // Only the portrait and the name take the click, so that the piles can still be looked through.
        const Control pick = control_for(offers.advance(path("opponent", seat), option.draft));
        ui::light_up(canvas, rect, radius, canvas.control(is_wide ? portrait : portrait.joined(heading), pick));
    }
}

void SeatPanel::draw_discards(Canvas& canvas, const Rect& rect) const {
    const OpenPile& pile = table.view.player(seat).discard;
    const Place place{Zone::discard, seat};
    const CardId top = pile.empty() ? no_card : pile.back();
    if (has_open_tray)
        return pile.empty() ? draw_empty_place(canvas, rect) : draw_mini_card(canvas, rect, table.content(), top);
    cards.draw_pile(canvas, rect, place);
    Control browse = trays.browse_control(path("discard", seat), place);
    browse.tip = table.words("kilta.discards", {{"n", count_of(pile)}});
    if (cards.add_control(canvas, rect, top, std::move(browse))) ui::light_up(canvas, rect, 8, false);
}

void SeatPanel::draw_hand(Canvas& canvas, Rect rect) const {
    const Hand& hand = table.view.player(seat).hand;
    const Control browse = trays.browse_control(path("their-hand", seat), {Zone::hand, seat});
    canvas.control(rect, browse);
    const std::string count = table.words("kilta.hand-count", {{"n", count_of(hand)}});
    const float count_width = canvas.width_of(count, plain(text_size::small, ink));
    canvas.text(rect.cut_left(count_width, 6), count, plain(text_size::small, faint_ink));
    cards.motion().lay_pile({Zone::hand, seat}, Rect::around({rect.x + 60, rect.centre().y}, 46, 60));

    const auto add_control = [&](const Rect& place, std::size_t at) {
        cards.add_control(canvas, place, hand[at].id,
                          {.id = path(browse.id, at + 1), .action = browse.action, .reach = ui::Reach::mouse});
    };
    // Known cards come first, and each needs room for its value. The backs overlap in what is left.
    constexpr float face_width = 36;
    const bool is_listed_below = has_open_tray || (table.view.viewer.open_hands.contains(seat) &&
                                                   rect.w < face_width * static_cast<float>(hand.size()));
    std::size_t at = 0;
    for (; at < hand.size() && hand[at].id != no_card && !is_listed_below; ++at) {
        if (rect.w < face_width + (at + 1 < hand.size() ? 26 : 0))
            return canvas.text(rect, "…", strong(text_size::small, faint_ink));
        const Rect place = rect.cut_left(face_width, 2);
        draw_mini_card(canvas, place, table.content(), hand[at].id);
        add_control(place, at);
    }
    const std::size_t backs = hand.size() - at;
    for (const Rect& place : rect.cut_left(std::min(rect.w, 25 * static_cast<float>(backs))).fan(backs, 23, 2)) {
        draw_card_back(canvas, place);
        add_control(place, at++);
    }
}

void SeatPanel::draw_small_stall(Canvas& canvas, Rect rect) const {
    const auto& stall = table.view.player(seat).stall;
    rect = rect.cut_left(std::min(rect.w, 460.0F));
    if (canvas.control(rect, trays.browse_control(path("stall", seat), {Zone::stall, seat})))
        ui::light_up(canvas, rect, 4, false);
    canvas.panel(rect.cut_bottom(4), {.fill = rgb(0x9a6b3c)});
    const std::vector<Rect> booths = rect.columns(stacks_to_win, 3);
    cards.motion().lay_pile({Zone::stall, seat}, booths[std::max<std::size_t>(stall.size(), 1) - 1].centred(46, 60));
    for (std::size_t at = 0; at < booths.size(); ++at) {
        Rect booth = booths[at];
        if (at >= stall.size()) {
            canvas.panel(booth, {.fill = rgb(0xdccba4), .radius = 4});
            canvas.text(booth, std::to_string(at + 1), strong(text_size::small, faint_ink, Align::centre));
            continue;
        }
        const SetDefinition& set = table.content().sets[table.view.card(showpiece_of(table.content(), stall[at])).set];
        canvas.panel(booth, {.fill = rgb(set.colour), .radius = 4});
        canvas.picture(booth.cut_top(10), {"kilta/table/awning-stripes", Fit::stretch});
        draw_glyph(canvas, booth.inset(3), set);
    }
}

void draw_hand_list(Canvas& canvas, const Rect& rect, const TableView& table, TableCards& cards, Seat seat) {
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect, {.fill = rgb(0x24413f), .radius = radius, .border = colour_of(table.look(seat))});
    const Hand& hand = table.view.player(seat).hand;
    const Rect inside = rect.inset(8, 6);
    const auto down = static_cast<std::size_t>(inside.h / 29);
    const std::size_t across = std::max<std::size_t>(1, (hand.size() + down - 1) / down);
    for (std::size_t at = 0; at < hand.size(); ++at) {
        Rect row = inside.columns(across, 4)[at / down].rows(down, 2)[at % down];
        cards.add_control(canvas, row, hand[at].id,
                          {.id = path(path("open-card", seat), at + 1), .reach = ui::Reach::arrows});
        draw_mini_card(canvas, row.cut_left(std::min(row.w, 42.0F), 5), table.content(), hand[at].id);
        if (row.w > 60) draw_elided(canvas, row, table.name(hand[at].id), strong(text_size::small, parchment));
    }
}

}  // namespace gamenight::kilta::screens
