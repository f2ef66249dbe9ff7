#include "screens/kilta/cards.hpp"
#include "screens/kilta/table.hpp"

namespace gamenight::screens {

void KiltaTable::draw_stall(Canvas& canvas, Rect rect) {
    const Seat seat = showing_.front;
    const auto& stall = view().player(seat).stall;
    const Rect plate = rect.cut_left(212, gap);
    canvas.panel(plate, light_panel);
    Rect inside = plate.inset(12, 10);
    canvas.text(inside.cut_bottom(56), name(seat), title(34, ink, Align::centre));
    canvas.picture(inside.cut_left(86, 6), {avatar(seat)});
    canvas.text(inside.cut_top(40), words_("kilta.stall"), plain(22, faint_ink, Align::centre));
    canvas.text(inside, words_("kilta.stacks-of", {{"n", count_of(stall)}}), strong(32, ink, Align::centre));

    canvas.panel(rect, {.fill = rgb(0x6b4428), .fill_below = rgb(0x55341f), .radius = radius, .border = rgb(0x8a5c36)});
    Rect row = rect.inset(8, 3);
    const std::vector<Rect> captions = row.cut_bottom(28).columns(kilta::stacks_to_win, 5);
    canvas.panel(row.cut_bottom(4), {.fill = rgb(0xc08f56)});
    const std::vector<Rect> booths = row.columns(kilta::stacks_to_win, 5);
    for (std::size_t at = 0; at < booths.size(); ++at) {
        const bool is_last = at + 1 == booths.size();
        const int stack = static_cast<int>(at) + 1;
        if (at < stall.size() || is_last) {
            canvas.text(captions[at], words_(at < stall.size() ? "kilta.stack" : "kilta.wins", {{"n", stack}}),
                        strong(20, parchment, Align::centre));
        }
        if (at < stall.size()) {
            draw_stack(canvas, booths[at], at);
        } else if (at == stall.size()) {
            Control build = why_not(kilta::Verb::build).empty()
                                ? control_for("next-stack", composer_.draft_for(kilta::Verb::build))
                                : Control{"next-stack"};
            const Colour colour = build.enabled() ? gold : parchment;
            canvas.panel(booths[at], {.fill = rgb(0x2a1d18), .radius = 8, .border = colour.faded(0.7F)});
            if (build.enabled()) ui::light_up(canvas, booths[at].inset(3), 6, true);
            Rect lines = booths[at].inset(6, 8);
            canvas.text(lines.cut_top(26), words_("kilta.next-stack"), strong(21, colour, Align::centre));
            canvas.text(lines.cut_bottom(26), words_("kilta.one-set"), plain(20, parchment_dark, Align::centre));
            canvas.text(lines, std::to_string(stack), strong(54, colour, Align::centre));
            canvas.control(booths[at], std::move(build));
        } else {
            canvas.picture(booths[at], {"kilta/table/booth-shut", Fit::stretch});
            const Rect ring = booths[at].centred(62, 62).moved(0, 8);
            if (is_last) canvas.picture(ring.centred(128, 110), {"kilta/table/laurel"});
            canvas.panel(ring, disc(rgb(0x231b1c), rgb(0x7b6556)));
            canvas.text(ring, std::to_string(stack), strong(36, is_last ? parchment : rgb(0xa8937f), Align::centre));
        }
    }
}

void KiltaTable::draw_stack(Canvas& canvas, const Rect& booth, std::size_t stack) {
    const kilta::Stack& cards = view().player(showing_.front).stall[stack];
    canvas.picture(booth, {"kilta/table/booth-open", Fit::stretch});
    Rect inside = booth;
    const Rect awning = inside.cut_top(28, 2);
    canvas.picture(awning, {"kilta/table/awning", Fit::stretch,
                            rgb(content().sets[view().card(showpiece_of(content(), cards)).set].colour)});
    canvas.picture(awning, {"kilta/table/awning-stripes", Fit::stretch});
    const std::vector<Rect> places = inside.inset(2, 0).fan(cards.size(), cards.size() == 1 ? 86 : 74, 2);
    for (std::size_t at = 0; at < cards.size(); ++at) {
        draw_mini_card(canvas, places[at], content(), cards[at]);
        card_control(canvas, places[at], cards[at],
                     browse_control(path(path("stack", stack + 1), at + 1), {kilta::Zone::stall, showing_.front}));
    }
}

}  // namespace gamenight::screens
