// The left column: the giant's name, every climber, and the log where there is room.
#include <numeric>

#include "games/wilds/rules/check.hpp"
#include "games/wilds/screens/table.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr TextStyle chip_text = title(22, ink, Align::centre);

/// Divides a row in proportion to what each piece wants.
std::vector<Rect> shares_of_row(Rect row, const std::vector<float>& wants) {
    constexpr float spacing = 5;
    const float share =
        (row.w - spacing * static_cast<float>(wants.size() - 1)) / std::accumulate(wants.begin(), wants.end(), 0.0F);
    std::vector<Rect> places(wants.size());
    for (std::size_t at = 0; at < wants.size(); ++at) places[at] = row.cut_left(wants[at] * share, spacing);
    return places;
}

/// The names go under the icons, where they fit.
void draw_corner_buttons(Canvas& canvas, const Rect& rect, std::vector<Button> buttons) {
    std::vector<float> wants;
    for (Button& each : buttons) {
        each.note = std::exchange(each.label, {});
        wants.push_back(std::max(52.0F, canvas.width_of(each.note, plain(20, mist)) / canvas.text_scale()) + 14);
    }
    const std::vector<Rect> places = shares_of_row(rect, wants);
    for (std::size_t at = 0; at < places.size(); ++at) ui::button(canvas, places[at], std::move(buttons[at]));
}

/// A place for each of a hand's names, in one row or in two, as wide as it needs. None if they cannot all be read.
std::vector<Rect> places_for_chips(Canvas& canvas, const Rect& rect, std::span<const std::string> names) {
    constexpr std::size_t usual = 3;
    const std::size_t across = std::max(usual, (names.size() + 1) / 2);
    std::vector<Rect> places;
    for (const Rect& row : rect.rows(names.size() > usual ? 2 : 1, 4)) {
        const auto these = names.subspan(places.size(), std::min(across, names.size() - places.size()));
        std::vector<float> wants(names.size() > usual ? these.size() : usual, 64);
        for (std::size_t at = 0; at < these.size(); ++at)
            wants[at] = std::max(wants[at], canvas.width_of(these[at], chip_text) / canvas.text_scale()) + 12;
        std::ranges::copy(shares_of_row(row, wants), std::back_inserter(places));
    }
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (!can_fit(canvas, places[at].inset(3, 1), names[at], chip_text)) return {};
    }
    return places;
}

}  // namespace

void WildsTable::draw_party(Canvas& canvas, Rect rect) {
    constexpr float tallest_climber = 280;
    Rect header = rect.cut_top(76, 6).inset(8, 0);
    Rect epithet = header.cut_bottom(26);
    const Rect tally = header.cut_right(84, 4);
    canvas.picture(Rect(tally).cut_left(44), {"wilds/pieces/crystal"});
    canvas.text(Rect(tally).cut_right(42), std::to_string(view().crystals.size()), title(38, parchment, Align::centre));
    canvas.control(tally, {.id = "crystals",
                           .tip = words_("wilds.crystals-tip", {{"n", count_of(view().crystals)}}),
                           .reach = ui::Reach::arrows});
    draw_name(canvas, header, words_(view().giant().name), title(46, parchment));
    canvas.text(epithet.cut_right(92, 6), words_("log.round", {{"n", view().round}}), plain(20, mist, Align::right));
    draw_name(canvas, epithet, words_(view().giant().epithet), {20, mist, ui::Face::italic});

    const Rect corner = rect.cut_bottom(68, 6);
    const Rect sheets = rect.cut_bottom(42, 10);
    const auto count = static_cast<float>(view().seat_count());
    const float height = std::min(tallest_climber, (rect.h + 9) / count - 9);
    for (std::size_t at = 0; at < view().seat_count(); ++at)
        draw_climber(canvas, rect.cut_top(height, 9), id_at<Seat>(at));
    if (rect.h > 160 && sheet_ != Sheet::log) {
        draw_log(canvas, rect, showing_.log, "", log_pages_, words_);
    } else if (rect.h > 60) {
        draw_log_lines(canvas, rect.inset(6, 0), showing_.log, showing_.log.lines.size());
    }

    ui::button_row(canvas, sheets, sheet_buttons(), 6);
    draw_corner_buttons(canvas, corner, showing_.corner_buttons);
}

void WildsTable::draw_climber(Canvas& canvas, const Rect& rect, Seat seat) {
    canvas.panel(rect, dark_panel);
    canvas.control(rect, {.id = path("panel", seat), .reach = ui::Reach::mouse});
    if (seat == mover() && !view().is_over()) ui::light_up(canvas, rect.inset(2), radius - 2, false);
    Rect inside = rect.inset(11, 8);
    const float spare = std::max(0.0F, inside.h - 184);
    draw_climber_head(canvas, inside.cut_top(58 + spare * 0.45F, 5 + spare * 0.1F), seat);
    draw_track(canvas, inside.cut_top(26 + spare * 0.06F, 5 + spare * 0.1F), seat);
    draw_tokens(canvas, inside.cut_top(34 + spare * 0.04F, 6 + spare * 0.1F), seat);
    draw_chips(canvas, inside, seat);
    if (view().climber(seat).defeated) canvas.panel(rect, {.fill = room.faded(0.45F), .radius = radius});

    if (std::ranges::count(targets_, Argument(seat)) == 0) return;
    Move move = *aimed_;
    move.arguments.push_back(seat);
    ui::light_up(canvas, rect, radius, true);
    canvas.control(rect, control_for(path("target", seat), move));
}

void WildsTable::draw_climber_head(Canvas& canvas, Rect rect, Seat seat) {
    const Climber& climber = view().climber(seat);
    holding_control(canvas, Rect(rect).cut_left(rect.w - 84),
                    {.id = path("climber", seat), .tip = words_("wilds.figure-tip", {{"name", name(seat)}})},
                    {Holding::Kind::figure, seat});
    const Rect portrait = rect.cut_left(rect.h, 10);
    canvas.picture(portrait, {portrait_of(canvas, character(seat))});
    if (showing_.bots.contains(seat))
        canvas.picture({portrait.right() - 26, portrait.bottom() - 30, 32, 32}, {"wilds/pieces/bot"});

    // A long name takes the whole width, and the grip then makes do with the line below.
    rect = rect.centred(rect.w, std::min(rect.h, 68.0F));
    const bool is_long = canvas.width_of(name(seat), title(24, parchment)) / canvas.text_scale() > rect.w - 82;
    if (is_long) draw_name(canvas, rect.cut_top(rect.h - 30), name(seat), title(26, parchment));
    const Rect grip = rect.cut_right(76, 6);
    if (!is_long) draw_name(canvas, rect.cut_top(rect.h * 0.58F), name(seat), title(30, parchment));
    draw_name(canvas, rect,
              climber.defeated  ? words_("wilds.defeated")
              : climber.falling ? words_("wilds.falling")
                                : words_(content().classes[climber.climber_class].name),
              plain(20, climber.defeated || climber.falling ? pale_warning : mist));

    canvas.panel(grip, well);
    Rect count = grip;
    if (!is_long) canvas.text(count.cut_bottom(25).moved(0, -2), words_("wilds.grip"), plain(20, mist, Align::centre));
    draw_effect_icon(canvas, count.cut_left(36).centred(26, 26).moved(2, 1), Effect::lose_grip);
    canvas.text(count, std::to_string(climber.deck.size()), strong(28, grip_yellow, Align::centre));
    canvas.control(grip,
                   {.id = path("grip", seat),
                    .action = open_sheet(Sheet::climber, seat),
                    .tip = words_("wilds.grip-tip", {{"n", count_of(climber.deck)}, {"m", count_of(climber.discard)}}),
                    .reach = ui::Reach::arrows});
}

void WildsTable::draw_chips(Canvas& canvas, const Rect& rect, Seat seat) {
    const Cards& hand = view().climber(seat).hand;
    std::vector<std::string> names;
    for (const SkillId id : hand) names.push_back(words_(content().skills[id].name));
    std::vector<Rect> places = places_for_chips(canvas, rect, names);
    const bool are_named = !places.empty();
    if (!are_named) places = rect.columns(hand.size(), 3);
    for (std::size_t at = 0; at < places.size(); ++at) {
        const Rect& chip = places[at];
        if (at >= hand.size()) {
            canvas.panel(chip, {.radius = 8, .border = edge});
            continue;
        }
        const Holding card{Holding::Kind::skill, seat, at};
        const bool usable = is_usable(card);
        if (are_named) {
            canvas.panel(chip, {.fill = usable ? light_panel.fill : rgb(0xbdb29f),
                                .fill_below = usable ? parchment_dark : rgb(0xa89d8a),
                                .radius = 8});
            if (usable && chip.h > 36)
                canvas.panel(Rect(chip).cut_bottom(3).inset(10, 0).moved(0, -1), {.fill = rgb(0xe0991f)});
            canvas.text(chip.inset(3, 1), names[at],
                        title(std::min(chip_text.size, std::floor(chip.h * 0.78F)), ink, Align::centre));
        } else {
            draw_item_picture(canvas, chip, item_for(card), std::min(24.0F, chip.w * 0.7F));
            if (usable) canvas.panel(chip, {.radius = 7, .border = gold});
        }
        if (remedy_in(card) != nullptr) mark_remedy(canvas, chip.inset(1));
        holding_control(canvas, chip, {.id = path(path("card", seat), at + 1), .reach = ui::Reach::arrows}, card);
    }
}

void WildsTable::draw_track(Canvas& canvas, const Rect& rect, Seat seat) {
    const Climber& climber = view().climber(seat);
    const int length = view().rules().track_length;
    int step = 0;
    for (const Rect& box : rect.columns(static_cast<std::size_t>(length), 4)) {
        const bool damaged = step < climber.damage;
        const bool blighted = !damaged && length - step <= climber.blight;
        ++step;
        canvas.panel(box, {.fill = damaged    ? damage_red
                                   : blighted ? blight_teal
                                              : well.fill,
                           .radius = 6,
                           .border = damaged || blighted ? Colour{} : edge,
                           .border_width = 1.5F});
        if (damaged || blighted)
            draw_effect_icon(canvas, box.square().inset(3), damaged ? Effect::damage : Effect::blight);
    }
    canvas.control(rect, {.id = path("track", seat),
                          .tip = words_("wilds.track-tip",
                                        {{"damage", climber.damage}, {"blight", climber.blight}, {"n", length}}),
                          .reach = ui::Reach::arrows});
}

void WildsTable::draw_tokens(Canvas& canvas, Rect rect, Seat seat) {
    const Climber& climber = view().climber(seat);
    std::vector<std::pair<std::string, Holding>> held;
    if (view().ability(seat)) held.push_back({path("ability", seat), {Holding::Kind::ability, seat}});
    for (std::size_t at = 0; at < climber.mushrooms.size(); ++at)
        held.push_back({path(path("mushroom", seat), at + 1), {Holding::Kind::mushroom, seat, at}});
    for (std::size_t at = 0; at < climber.injuries.size(); ++at)
        held.push_back({path(path("injury", seat), at + 1), {Holding::Kind::injury, seat, at}});
    const float side = std::min(rect.h, rect.w / static_cast<float>(held.size() + 3) - 4);
    draw_states(canvas, rect, side, seat);

    // As many as there is room for have their names beside them.
    const auto unscaled = canvas.plain_text();
    float spare = rect.w - (side + 4) * static_cast<float>(held.size());
    for (const auto& [id, holding] : held) {
        const Item item = item_for(holding);
        const bool is_injury = holding.kind == Holding::Kind::injury;
        const bool is_spent = holding.kind == Holding::Kind::ability && climber.ability_used;
        const TextStyle style = strong(18, is_injury ? pale_warning : is_spent ? mist.faded(0.6F) : parchment);
        const float wanted = canvas.width_of(item.name, style) + 8;
        const float label = wanted <= spare ? wanted : 0;
        spare -= label;
        const Rect place = rect.cut_left(side + label, 4).centred(side + label, side);
        Rect inside = place;
        canvas.panel(place, {.fill = well.fill, .radius = 9, .border = is_usable(holding) ? gold : edge});
        if (holding.kind == Holding::Kind::ability) {
            canvas.icon(inside.cut_left(side).inset(side * 0.18F), is_spent ? "check" : "star", style.colour);
        } else {
            canvas.picture(inside.cut_left(side).inset(2), {picture_of(canvas, item)});
        }
        if (label > 0) canvas.text(inside, item.name, style);
        if (remedy_in(holding) != nullptr) mark_remedy(canvas, place.inset(2));
        holding_control(canvas, place, {.id = id, .reach = ui::Reach::arrows}, holding);
    }
}

/// Focus, protection and a mushroom within reach, which are cut off the ends of `row`.
void WildsTable::draw_states(Canvas& canvas, Rect& row, float side, Seat seat) {
    const Climber& climber = view().climber(seat);
    const Rect focus = row.cut_left(side, 4).square();
    canvas.icon(focus.inset(3), climber.focused ? "focus" : "eye-off", climber.focused ? ui::white : edge);
    canvas.control(focus, {.id = path("focus", seat),
                           .tip = words_(climber.focused ? "wilds.focused-tip" : "wilds.unfocused-tip"),
                           .reach = ui::Reach::arrows});

    if (Control pick = control_for(path("pick", seat), {.verb = Verb::pick, .seat = seat}); pick.enabled()) {
        pick.tip = words_("wilds.pick-tip");
        if (seat == picker()) pick.key = {'p'};
        ui::button(canvas, row.cut_right(side + 6, 4),
                   {.control = std::move(pick), .icon = "mushroom", .tone = Tone::lit});
    }
    for (const auto& [is_safe, harm] :
         {std::pair{climber.protection.damage, Effect::damage}, {climber.protection.grip, Effect::lose_grip}}) {
        if (!is_safe) continue;
        const bool is_damage = harm == Effect::damage;
        const Rect shield = row.cut_right(side * 0.9F).square();
        draw_shield(canvas, shield, harm);
        canvas.control(shield, {.id = path(path("shield", seat), is_damage ? "damage" : "grip"),
                                .tip = words_(is_damage ? "wilds.you.protect-damage" : "wilds.you.protect-grip"),
                                .reach = ui::Reach::arrows});
    }
}

/// The first in turn order who stands on a mushroom and is a person's to move.
std::optional<Seat> WildsTable::picker() const {
    for (const Seat seat : view().survivors()) {
        if (!showing_.bots.contains(seat) && !check(view(), {.verb = Verb::pick, .seat = seat})) return seat;
    }
    return std::nullopt;
}

}  // namespace gamenight::wilds::screens
