#include "screens/kilta/cards.hpp"
#include "screens/kilta/table.hpp"

namespace gamenight::screens {

void KiltaTable::draw_opponent(Canvas& canvas, const Rect& rect, Seat seat) {
    const kilta::Player& player = view().player(seat);
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(12, 8);

    Rect portrait = inside.cut_left(84, 10);
    canvas.text(portrait.cut_bottom(28), words_("kilta.stacks-of", {{"n", count_of(player.stall)}}),
                strong(22, ink, Align::centre));
    canvas.picture(portrait.inset(2), {avatar(seat)});
    if (to_move(view()) == seat) canvas.panel(portrait.square().inset(-2), disc({}, ink, 4));

    const Rect pile = inside.cut_right(88, 8);
    const Rect top = Rect{pile.x, pile.y, pile.w, 86}.inset(9, 0);
    const kilta::CardId card = player.discard.empty() ? kilta::no_card : player.discard.back();
    if (card == kilta::no_card) {
        draw_empty_place(canvas, top);
    } else {
        draw_mini_card(canvas, top, content(), card);
    }
    canvas.text(Rect(pile).cut_bottom(26), words_("kilta.discards-short", {{"n", count_of(player.discard)}}),
                plain(20, faint_ink, Align::centre));
    if (card_control(canvas, pile, card, browse_control(path("discard", seat), {kilta::Zone::discard, seat})))
        ui::light_up(canvas, top, 8, false);

    Rect heading = inside.cut_top(32, 2);
    canvas.text(heading.cut_right(92), words_("kilta.deck-count", {{"n", count_of(player.deck)}}),
                plain(20, faint_ink, Align::right));
    canvas.text(heading, name(seat), title(30, ink));
    draw_opponent_hand(canvas, inside.cut_bottom(30, 3), seat);
    draw_small_stall(canvas, inside, seat);

    if (!prompt_) return;
    for (const kilta::Option& option : prompt_->options) {
        if (option.seat != seat) continue;
        // Only the portrait takes the click, so that the piles can still be looked through.
        ui::light_up(canvas, rect, radius, canvas.control(portrait, control_for(path("opponent", seat), option.draft)));
    }
}

void KiltaTable::draw_opponent_hand(Canvas& canvas, Rect rect, Seat seat) {
    const kilta::Hand& hand = view().player(seat).hand;
    const Control browse = browse_control(path("their-hand", seat), {kilta::Zone::hand, seat});
    canvas.control(rect, browse);
    canvas.text(rect.cut_left(74), words_("kilta.hand-count", {{"n", count_of(hand)}}), plain(20, faint_ink));
    const auto count = static_cast<float>(hand.size());
    const float width = std::clamp(rect.w / std::max(count, 1.0F) - 3, 24.0F, 46.0F);
    const std::vector<Rect> places = rect.cut_left(std::min(rect.w, count * (width + 3))).fan(hand.size(), width, 3);
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (hand[at].id == kilta::no_card) {
            canvas.panel(places[at],
                         {.fill = rgb(0x5a2238), .radius = 5, .border = rgb(0xc9b48a), .border_width = 1.5F});
        } else {
            draw_mini_card(canvas, places[at], content(), hand[at].id);
        }
        card_control(canvas, places[at], hand[at].id, {path(browse.id, at + 1), browse.action});
    }
}

void KiltaTable::draw_small_stall(Canvas& canvas, Rect rect, Seat seat) {
    const auto& stall = view().player(seat).stall;
    rect = rect.cut_left(std::min(rect.w, 460.0F));
    if (canvas.control(rect, browse_control(path("stall", seat), {kilta::Zone::stall, seat})))
        ui::light_up(canvas, rect, 4, false);
    canvas.panel(rect.cut_bottom(4), {.fill = rgb(0x9a6b3c)});
    const std::vector<Rect> booths = rect.columns(kilta::stacks_to_win, 3);
    for (std::size_t at = 0; at < booths.size(); ++at) {
        Rect booth = booths[at];
        if (at >= stall.size()) {
            canvas.panel(booth, {.fill = rgb(0xdccba4), .radius = 4});
            canvas.text(booth, std::to_string(at + 1), strong(20, faint_ink, Align::centre));
            continue;
        }
        const kilta::SetDefinition& set = content().sets[view().card(showpiece_of(content(), stall[at])).set];
        canvas.panel(booth, {.fill = rgb(set.colour), .radius = 4});
        canvas.picture(booth.cut_top(10), {"kilta/table/awning-stripes", Fit::stretch});
        draw_glyph(canvas, booth.inset(3), set);
    }
}

}  // namespace gamenight::screens
