// The right column: the threats, and the hand of the climber who is to move.
#include "screens/wilds/table.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::screens {

void WildsTable::draw_threats(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, dark_panel);
    Rect inside = rect.inset(12, 8);
    Rect header = inside.cut_top(38, 4);
    if (view().final_turns && !view().is_over()) {
        const Rect tag = header.cut_right(210).inset(0, 3);
        canvas.panel(tag, disc(warning));
        canvas.text(tag.inset(8, 0), words_("wilds.final-turns", {{"n", view().final_turns->owed.size()}}),
                    strong(20, ui::white, Align::centre));
    }
    canvas.text(header, words_("wilds.threats"), title(28, parchment));
    draw_threat_row(canvas, inside.cut_top(68, 8));
    draw_rage(canvas, inside.cut_bottom(38, 8));

    if (!view().threat_is_revealed()) {
        // The card's place is free: for the story before the climb, and later for what the threat has just done.
        const bool is_opening = view().phase == wilds::Phase::placing;
        canvas.panel(inside, is_opening ? light_panel : well);
        if (is_opening)
            return canvas.text(inside.inset(16, 10), words_(view().giant().opening),
                               {23, ink, ui::Face::italic, Align::centre});
        draw_log_lines(canvas, inside.inset(10, 6), showing_.log, showing_.log.lines.size());
        return;
    }
    std::vector<std::string> victims;
    for (const Seat seat : view().survivors()) {
        if (!lines_hitting(view(), seat).empty()) victims.push_back(name(seat));
    }
    const wilds::ThreatCard card = view().threats[0];
    draw_threat_side(
        canvas, inside, view().giant().threats[card.id], card.enraged, words_,
        victims.empty() ? words_("wilds.hits-nobody") : words_("wilds.hits", {{"names", text::join(victims, ", ")}}));
}

void WildsTable::draw_threat_row(Canvas& canvas, const Rect& rect) {
    const std::size_t total = std::max(view().giant().threats.size(), view().threats.size());
    const std::size_t done = total - view().threats.size();
    const std::vector<Rect> places = rect.columns(total, 5);
    for (std::size_t at = 0; at < total; ++at) {
        Rect place = places[at];
        if (at < done) {
            canvas.panel(place, {.fill = well.fill, .radius = 9, .border = edge});
            canvas.icon(place.centred(28, 28), "check", edge.towards(mist, 0.3F));
            continue;
        }
        const wilds::ThreatCard card = view().threats[at - done];
        const bool revealed = at == done && view().threat_is_revealed();
        const Colour mood = mood_colour(card.enraged);
        const Colour deep = mood.towards(room, 0.5F);
        canvas.panel(place, {.fill = revealed ? parchment : deep, .radius = 9, .border = mood});
        if (place.w > 56)
            canvas.text(place.cut_bottom(26),
                        words_(revealed       ? "wilds.now"
                               : card.enraged ? "wilds.rage"
                                              : "wilds.calm"),
                        strong(20, revealed ? ink : parchment, Align::centre));
        const Rect icon = place.inset(4).moved(0, 3).square();
        canvas.picture(icon, {.name = revealed       ? threat_icon(canvas, view().giant().threats[card.id])
                                      : card.enraged ? "icons/rage"
                                                     : "icons/calm",
                              .tint = revealed ? deep : mood.towards(ui::white, 0.4F)});
    }
    canvas.control(rect, {.id = "threats", .action = open_sheet(Sheet::giant), .tip = words_("wilds.threats-tip")});
}

void WildsTable::draw_rage(Canvas& canvas, Rect rect) {
    canvas.control(rect, {.id = "rage", .tip = words_("wilds.rage-tip")});
    canvas.text(rect.cut_left(66), words_("wilds.rage"), title(22, parchment));
    const std::vector<int>& track = view().rules().rage_track;
    const std::vector<Rect> steps = rect.columns(track.size(), 3);
    canvas.panel(rect.centred(rect.w - 20, 2), {.fill = edge});
    for (std::size_t at = 0; at < track.size(); ++at) {
        const bool here = static_cast<int>(at) == view().rage_step;
        const bool ahead = static_cast<int>(at) > view().rage_step;
        const Rect step = steps[at].square();
        canvas.panel(step, here ? Panel{.fill = blight_teal, .radius = 6}
                                : disc(well.fill, ahead ? blight_teal.towards(room, 0.4F) : edge));
        canvas.text(step, std::to_string(track[at]), strong(20, here ? ink : ahead ? parchment : mist, Align::centre));
    }
}

void WildsTable::draw_hand(Canvas& canvas, const Rect& rect) {
    const Seat seat = mover();
    const wilds::Cards& hand = view().climber(seat).hand;
    canvas.panel(rect, dark_panel);
    Rect inside = rect.inset(12, 10);

    Rect top = inside.cut_top(74, 6);
    const Rect slot = top.cut_left(104, 12);
    canvas.panel(slot, {.fill = well.fill, .radius = 9, .border = edge});
    if (view().slot) {
        const Item item = item_of(content().skills[*view().slot], words_);
        canvas.picture(slot, {.name = canvas.art(item.picture, plain_item), .fit = Fit::cover, .radius = 9});
        if (canvas.control(slot, {"slot"})) pointed_ = {slot, item};
    }
    canvas.text(top.cut_top(38), words_("wilds.ap-left", {{"n", view().ap}}),
                strong(26, view().ap > 0 ? parchment : mist));
    const auto pips = static_cast<std::size_t>(view().ap);
    for (const Rect& pip : top.cut_left(std::min(top.w, 36 * static_cast<float>(pips))).fan(pips, 30, 6))
        canvas.panel(pip.square(), disc(gold, rgb(0xb87f1c)));

    canvas.text(inside.cut_top(32, 4), words_("wilds.hand-of", {{"name", name(seat)}}), title(24, parchment));
    if (hand.empty()) return canvas.text(inside, words_("game.hand-empty"), plain(22, mist, Align::centre));
    const std::vector<Rect> rows = inside.rows(std::max<std::size_t>(hand.size(), 3), 8);
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const Holding card{Holding::Kind::skill, seat, at};
        draw_item(canvas, rows[at], item_for(card));
        if (is_usable(card)) ui::light_up(canvas, rows[at].inset(1), 9, false);
        if (discards_.contains(static_cast<std::uint8_t>(at)) && seat == view().active)
            canvas.panel(rows[at], {.fill = room.faded(0.5F), .radius = 10});
        holding_control(canvas, rows[at], path("hand", at + 1), card);
    }
}

}  // namespace gamenight::screens
