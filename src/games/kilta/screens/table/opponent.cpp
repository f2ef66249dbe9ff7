#include "games/kilta/screens/table/opponent.hpp"

#include "games/kilta/screens/cards.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {

void OpponentPanel::draw(Canvas& canvas, const Rect& rect, Seat seat) const {
    const Player& player = table.view.player(seat);
    canvas.panel(rect, light_panel);
    name_area(canvas, rect, path("seat", seat));
    Rect inside = rect.inset(12, 8);

    // A long name pushes the deck's count down a row, and the longest run across the whole panel.
    constexpr float portrait_width = 76;
    const float growth = rect.w > 600 ? canvas.text_scale() : 1;
    const float pile_width = 98 * growth;
    const float count_width = 86 * growth;
    const float middle_width = inside.w - portrait_width - pile_width - 12;
    const float name_width = canvas.width_of(table.name(seat), title(text_size::body, ink)) / canvas.text_scale();
    const bool spans_panel = name_width > middle_width;
    if (spans_panel) canvas.text(inside.cut_top(28), table.name(seat), title(text_size::body, ink));

    Rect portrait = inside.cut_left(portrait_width, 8);
    canvas.text(portrait.cut_bottom(28), table.words("kilta.stacks-of", {{"n", count_of(player.stall)}}),
                strong(text_size::body, ink, Align::centre));
    canvas.picture(portrait.square(), {table.avatar(seat)});
    if (to_move(table.view) == seat) canvas.panel(portrait.square().inset(-3), disc({}, ink, 4));

    const Rect pile = inside.cut_right(pile_width, 4);
    Rect top = pile;
    canvas.text(top.cut_bottom(26, 2), table.words("kilta.discards-short", {{"n", count_of(player.discard)}}),
                plain(text_size::small, faint_ink, Align::centre));
    top = top.centred(top.h * 0.82F, top.h);
    const Place discards{Zone::discard, seat};
    cards.draw_pile(canvas, top, discards);
    if (cards.add_control(canvas, pile, player.discard.empty() ? no_card : player.discard.back(),
                          trays.browse_control(path("discard", seat), discards)))
        ui::light_up(canvas, top, 8, false);

    Rect heading = spans_panel ? Rect{} : inside.cut_top(33, 1);
    Rect hand = inside.cut_bottom(30, 3);
    const Rect deck = (name_width + count_width > middle_width ? hand : heading).cut_right(count_width);
    canvas.text(deck, table.words("kilta.deck-count", {{"n", count_of(player.deck)}}),
                plain(text_size::small, faint_ink, Align::right));
    cards.motion().lay_pile({Zone::deck, seat}, deck.centred(46, 60));
    if (!spans_panel) canvas.text(heading, table.name(seat), title(text_size::lead, ink));
    draw_small_stall(canvas, inside, seat);
    draw_opponent_hand(canvas, hand, seat);

    if (!offers.prompt()) return;
    for (const Option& option : offers.prompt()->options) {
        if (option.seat != seat) continue;
        // Only the portrait takes the click, so that the piles can still be looked through.
        ui::light_up(canvas, rect, radius,
                     canvas.control(portrait, control_for(offers.advance(path("opponent", seat), option.draft))));
    }
}

void OpponentPanel::draw_opponent_hand(Canvas& canvas, Rect rect, Seat seat) const {
    const Hand& hand = table.view.player(seat).hand;
    const Control browse = trays.browse_control(path("their-hand", seat), {Zone::hand, seat});
    canvas.control(rect, browse);
    const std::string count = table.words("kilta.hand-count", {{"n", count_of(hand)}});
    const float count_width =
        canvas.width_of(count, plain(text_size::small, ink)) / (rect.w > 300 ? 1 : canvas.text_scale());
    canvas.text(rect.cut_left(count_width, 6), count, plain(text_size::small, faint_ink));
    cards.motion().lay_pile({Zone::hand, seat}, Rect::around({rect.x + 60, rect.centre().y}, 46, 60));

    const auto add_control = [&](const Rect& place, std::size_t at) {
        cards.add_control(canvas, place, hand[at].id,
                          {.id = path(browse.id, at + 1), .action = browse.action, .reach = ui::Reach::mouse});
    };
    // Known cards come first, and each needs room for its value. The backs overlap in what is left.
    constexpr float face_width = 36;
    std::size_t at = 0;
    for (; at < hand.size() && hand[at].id != no_card; ++at) {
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

void OpponentPanel::draw_small_stall(Canvas& canvas, Rect rect, Seat seat) const {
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

}  // namespace gamenight::kilta::screens
