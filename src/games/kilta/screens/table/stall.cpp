#include "games/kilta/screens/table/stall.hpp"

#include "games/kilta/rules/terms.hpp"
#include "games/kilta/screens/cards.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr Panel timber{.fill = rgb(0x6b4428), .fill_below = rgb(0x55341f), .radius = radius, .border = rgb(0x8a5c36)};

}  // namespace

void StallArea::draw(Canvas& canvas, Rect rect) const {
    name_area(canvas, rect, "stall");
    const auto& stall = table.view.player(seat).stall;
    const Rect plate = rect.cut_left(212, gap);
    canvas.panel(plate, seat_plate(table.look(seat)));
    Rect inside = plate.inset(8);
    canvas.text(inside.cut_bottom(58), broken_name(canvas, table.name(seat), plate.w - 16),
                title(text_size::heading, ink, Align::centre));
    canvas.picture(inside.cut_left(90, 4), {table.avatar(seat)});
    canvas.text(inside.cut_top(inside.h * 0.42F), table.words("kilta.stall"),
                plain(text_size::body, faint_ink, Align::centre));
    canvas.text(inside, table.words("kilta.stacks-of", {{"n", count_of(stall)}}),
                strong(text_size::heading, ink, Align::centre));

    canvas.panel(rect, timber);
    Rect row = rect.inset(8, 3);
    const std::vector<Rect> captions = row.cut_bottom(28).columns(stacks_to_win, 5);
    canvas.panel(row.cut_bottom(4), {.fill = rgb(0xc08f56)});
    const std::vector<Rect> booths = row.columns(stacks_to_win, 5);
    cards.motion().lay_pile({Zone::stall, seat}, booths[std::max<std::size_t>(stall.size(), 1) - 1].centred(86, 100));
    for (std::size_t at = 0; at < booths.size(); ++at) {
        const bool is_last = at + 1 == booths.size();
        const int stack = static_cast<int>(at) + 1;
        if (at < stall.size()) {
            Rect caption = captions[at].centred(104, 28);
            canvas.icon(caption.cut_right(20, 4).square(), "check", leaf);
            canvas.text(caption, table.words("kilta.stack", {{"n", stack}}),
                        strong(text_size::small, parchment, Align::right));
            draw_stack(canvas, booths[at], at);
            continue;
        }
        if (is_last)
            canvas.text(captions[at], table.words("kilta.wins"), strong(text_size::small, parchment, Align::centre));
        if (at == stall.size()) {
            draw_next_stack(canvas, booths[at]);
            continue;
        }
        canvas.picture(booths[at], {"kilta/table/booth-shut", Fit::stretch});
        const Rect ring = booths[at].centred(62, 62).moved(0, 8);
        if (is_last) canvas.picture(ring.centred(128, 110).shared_with(booths[at]), {"kilta/table/laurel"});
        canvas.panel(ring, disc(rgb(0x231b1c), rgb(0x7b6556)));
        canvas.text(ring, std::to_string(stack),
                    strong(text_size::large, is_last ? parchment : rgb(0xa8937f), Align::centre));
    }
}

void StallArea::draw_small(Canvas& canvas, const Rect& rect) const {
    if (seat == table.front) name_area(canvas, rect, "stall");
    canvas.panel(rect, timber);
    const std::size_t built = table.view.player(seat).stall.size();
    const std::size_t across = rect.w > 700 ? stacks_to_win : stacks_to_win / 2;
    const std::vector<Rect> rows = rect.inset(7, 5).rows(stacks_to_win / across, 4);
    for (std::size_t at = 0; at < stacks_to_win; ++at) {
        const Rect booth = rows[at / across].columns(across, 4)[at % across];
        if (at + 1 == std::max<std::size_t>(built, 1))
            cards.motion().lay_pile({Zone::stall, seat}, booth.centred(56, 66));
        if (at < built) {
            draw_stack(canvas, booth, at);
            continue;
        }
        Control build = at == built && seat == table.front && offers.may_start(Verb::build)
                            ? control_for(offers.build("next-stack"))
                            : Control{"next-stack"};
        const Colour colour = build.enabled() ? gold : at == built ? parchment : rgb(0xa8937f);
        canvas.picture(booth, {at == built ? "kilta/table/booth-next" : "kilta/table/booth-shut", Fit::stretch,
                               at == built ? colour : ui::white});
        if (at + 1 == stacks_to_win) canvas.picture(booth, {"kilta/table/laurel"});
        canvas.text(booth.square().inset(10), std::to_string(at + 1),
                    strong(text_size::heading, colour, Align::centre));
        if (build.enabled()) ui::light_up(canvas, booth.inset(3), 6, true);
        if (at == built && seat == table.front) canvas.control(booth, std::move(build));
    }
}

void StallArea::draw_next_stack(Canvas& canvas, const Rect& booth) const {
    Control build = offers.may_start(Verb::build) ? control_for(offers.build("next-stack")) : Control{"next-stack"};
    const bool is_ready = build.enabled();
    const Colour colour = is_ready ? gold : parchment;
    canvas.picture(booth, {"kilta/table/booth-next", Fit::stretch, is_ready ? gold : rgb(0xc9b48a)});
    if (is_ready) ui::light_up(canvas, booth.inset(3), 6, true);
    Rect lines = booth.inset(4, 8);
    canvas.text(lines.cut_top(25), table.words("kilta.next-stack"), strong(text_size::small, colour, Align::centre));
    canvas.text(lines.cut_bottom(25),
                table.words(is_ready ? "kilta.stack-ready"
                            : table.front == table.view.active && powers_of(table.view, table.content().junk).mixes_sets
                                ? "kilta.any-sets"
                                : "kilta.one-set"),
                is_ready ? strong(text_size::small, leaf, Align::centre)
                         : plain(text_size::small, parchment_dark, Align::centre));
    canvas.text(lines,
                std::to_string(table.front == table.view.active ? stack_total(table.view)
                                                                : table.view.player(table.front).next_stack()),
                strong(std::min(text_size::headline, lines.h / 1.15F), colour, Align::centre));
    canvas.control(booth, std::move(build));
}

void StallArea::draw_stack(Canvas& canvas, const Rect& booth, std::size_t stack) const {
    const Place stall{Zone::stall, seat};
    const Stack& built = table.view.player(stall.owner).stall[stack];
    canvas.picture(booth, {"kilta/table/booth-open", Fit::stretch});
    Rect inside = booth;
    const Rect awning = inside.cut_top(booth.h * 0.22F, 2);
    canvas.picture(awning,
                   {"kilta/table/awning", Fit::stretch,
                    rgb(table.content().sets[table.view.card(showpiece_of(table.content(), built)).set].colour)});
    canvas.picture(awning, {"kilta/table/awning-stripes", Fit::stretch});
    const std::vector<Rect> places = stack_places(inside.inset(1, 0), built.size());
    for (std::size_t at = 0; at < built.size(); ++at) {
        {
            const auto laid = cards.motion().lay_card(canvas, stall, at, built[at], places[at]);
            draw_mini_card(canvas, places[at], table.content(), built[at]);
        }
        Control browse = trays.browse_control(
            path(path(seat == table.front ? "stack" : path("stall", seat), stack + 1), at + 1), stall);
        browse.reach = ui::Reach::arrows;
        cards.add_control(canvas, places[at], built[at], std::move(browse));
    }
}

}  // namespace gamenight::kilta::screens
