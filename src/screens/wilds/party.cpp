// The left column: the giant's name, every climber, and the log where there is room.
#include "screens/wilds/table.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::screens {

void WildsTable::draw_party(Canvas& canvas, Rect rect) {
    constexpr float tallest_climber = 250;
    Rect header = rect.cut_top(78, 8).inset(8, 0);
    Rect tally = header.cut_right(100);
    Rect crystals = tally.cut_top(48);
    canvas.text(crystals.cut_right(44), std::to_string(view().crystals.size()), strong(38, parchment, Align::centre));
    canvas.picture(crystals.cut_right(46), {"wilds/pieces/crystal"});
    canvas.text(tally, words_("log.round", {{"n", view().round}}), plain(20, mist, Align::right));
    canvas.text(header.cut_top(50), words_(view().giant().name), title(46, parchment));
    canvas.text(header, words_(view().giant().epithet), {20, mist, ui::Face::italic});

    std::vector<Button> buttons{{{"sheet/giant", open_sheet(Sheet::giant)}, words_("wilds.giant"), "book"},
                                {{"sheet/log", open_sheet(Sheet::log)}, words_("log.title"), "deck"}};
    buttons.insert(buttons.end(), showing_.corner_buttons.begin(), showing_.corner_buttons.end());
    // The name goes under the icon, where it fits.
    for (Button& each : buttons) each.note = std::exchange(each.label, {});
    ui::button_row(canvas, rect.cut_bottom(76, 10), std::move(buttons), 6);

    const auto count = static_cast<float>(view().seat_count());
    const float height = std::min(tallest_climber, (rect.h + 10) / count - 10);
    for (std::size_t at = 0; at < view().seat_count(); ++at)
        draw_climber(canvas, rect.cut_top(height, 10), id_at<Seat>(at));
    if (rect.h > 160 && sheet_ != Sheet::log) {
        draw_log(canvas, rect, showing_.log, "", log_pages_, words_);
    } else if (rect.h > 60) {
        draw_log_lines(canvas, rect.inset(6, 0), showing_.log, showing_.log.lines.size());
    }
}

void WildsTable::draw_climber(Canvas& canvas, const Rect& rect, Seat seat) {
    const wilds::Climber& climber = view().climber(seat);
    const wilds::Character& character = content().characters[climber.character];
    canvas.panel(rect, dark_panel);
    if (seat == mover() && !view().is_over()) ui::light_up(canvas, rect.inset(2), radius - 2, false);
    Rect inside = rect.inset(12, 9);
    const float spacing = std::max(4.0F, (inside.h - 176) / 5);

    Rect head = inside.cut_top(64 + 2 * (spacing - 4), spacing);
    const Rect grip = head.cut_right(76, 6).centred(76, 62);
    canvas.panel(grip, well);
    draw_effect_icon(canvas, {grip.x + 5, grip.y + 5, 30, 30}, wilds::Effect::lose_grip);
    canvas.text({grip.x + 34, grip.y + 2, 40, 36}, std::to_string(climber.deck.size()),
                strong(30, grip_yellow, Align::centre));
    canvas.text(Rect(grip).cut_bottom(26), words_("wilds.grip"), plain(20, mist, Align::centre));
    canvas.control(
        grip, {.id = path("grip", seat),
               .action = open_sheet(Sheet::climber, seat),
               .tip = words_("wilds.grip-tip", {{"n", count_of(climber.deck)}, {"m", count_of(climber.discard)}})});

    holding_control(canvas, head, path("climber", seat), {Holding::Kind::figure, seat});
    const Rect portrait = head.cut_left(head.h, 10);
    canvas.picture(portrait, {portrait_of(canvas, character)});
    if (showing_.bots.contains(seat))
        canvas.picture({portrait.right() - 26, portrait.bottom() - 30, 32, 32}, {"kilta/avatars/bot"});
    head = head.centred(head.w, 62);
    canvas.text(head.cut_top(36), name(seat), title(30, parchment));
    canvas.text(head,
                climber.defeated  ? words_("wilds.defeated")
                : climber.falling ? words_("wilds.falling")
                                  : words_(content().classes[climber.climber_class].name),
                plain(20, climber.defeated || climber.falling ? rgb(0xffb4a6) : mist));

    draw_track(canvas, inside.cut_top(28, spacing), seat);
    draw_tokens(canvas, inside.cut_top(38, spacing), seat);

    const std::vector<Rect> places = inside.columns(std::max<std::size_t>(climber.hand.size(), 3), 5);
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (at >= climber.hand.size()) {
            canvas.panel(places[at], {.radius = 8, .border = edge});
            continue;
        }
        const wilds::Skill& skill = content().skills[climber.hand[at]];
        const Holding card{Holding::Kind::skill, seat, at};
        Rect chip = places[at];
        const std::string picture = canvas.art(path("wilds/skills", skill.id), "");
        canvas.picture(chip, {.name = picture, .fit = Fit::cover, .radius = 8});
        if (picture.empty()) canvas.text(Rect(chip).cut_right(chip.w - 28), words_(skill.name), strong(20, parchment));
        canvas.panel(chip, {.radius = 8, .border = is_usable(card) ? gold : edge});
        const Rect corner = Rect(chip).cut_left(26).inset(3).moved(1, 0).cut_top(28);
        canvas.panel(corner, {.fill = parchment, .radius = 5});
        canvas.text(corner, std::to_string(skill.ap), strong(22, ink, Align::centre));
        holding_control(canvas, chip, path(path("card", seat), at + 1), card);
    }
    if (climber.defeated) canvas.panel(rect, {.fill = room.faded(0.45F), .radius = radius});

    if (std::ranges::count(targets_, wilds::Argument(seat)) == 0) return;
    wilds::Move move = *aimed_;
    move.arguments.push_back(seat);
    ui::light_up(canvas, rect, radius, true);
    canvas.control(rect, control_for(path("target", seat), move));
}

void WildsTable::draw_track(Canvas& canvas, const Rect& rect, Seat seat) {
    const wilds::Climber& climber = view().climber(seat);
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
            draw_effect_icon(canvas, box.square().inset(3), damaged ? wilds::Effect::damage : wilds::Effect::blight);
    }
    canvas.control(rect, {.id = path("track", seat),
                          .tip = words_("wilds.track-tip",
                                        {{"damage", climber.damage}, {"blight", climber.blight}, {"n", length}})});
}

void WildsTable::draw_tokens(Canvas& canvas, Rect rect, Seat seat) {
    const wilds::Climber& climber = view().climber(seat);
    const std::size_t count = 4 + climber.mushrooms.size() + climber.injuries.size();
    const float pitch = std::min(rect.h + 6, rect.w / static_cast<float>(count));
    const auto next_place = [&] { return rect.cut_left(pitch).cut_left(pitch - 4).square(); };
    const auto token = [&](const Rect& place, bool lit) {
        canvas.panel(place, {.fill = well.fill, .radius = 9, .border = lit ? gold : edge});
    };

    const Rect focus = next_place();
    canvas.icon(focus.inset(3), "focus", climber.focused ? ui::white : edge);
    canvas.control(focus, {.id = path("focus", seat),
                           .tip = words_(climber.focused ? "wilds.focused-tip" : "wilds.unfocused-tip")});

    const auto add = [&](const std::string& id, const Holding& holding) {
        const Rect place = next_place();
        token(place, is_usable(holding));
        if (holding.kind == Holding::Kind::ability) {
            canvas.icon(place.inset(6), "star", climber.ability_used ? edge : parchment);
        } else {
            canvas.picture(place.inset(1), {canvas.art(item_for(holding).picture, holding.kind == Holding::Kind::injury
                                                                                      ? "icons/bandage"
                                                                                      : "wilds/pieces/mushroom")});
        }
        holding_control(canvas, place, id, holding);
    };
    if (view().ability(seat)) add(path("ability", seat), {Holding::Kind::ability, seat});
    for (std::size_t at = 0; at < climber.mushrooms.size(); ++at)
        add(path(path("mushroom", seat), at + 1), {Holding::Kind::mushroom, seat, at});
    for (std::size_t at = 0; at < climber.injuries.size(); ++at)
        add(path(path("injury", seat), at + 1), {Holding::Kind::injury, seat, at});

    if (Control pick = control_for(path("pick", seat), {.verb = wilds::Verb::pick, .seat = seat}); pick.enabled()) {
        pick.tip = words_("wilds.use.pick");
        ui::button(canvas, rect.cut_right(pitch),
                   {.control = std::move(pick), .icon = "mushroom", .tone = Tone::primary});
    }
    const wilds::Protection safe = climber.protection;
    if (!safe.damage && !safe.grip) return;
    const Rect shield = next_place();
    canvas.icon(shield.inset(2), "shield",
                safe.damage && safe.grip ? parchment
                : safe.damage            ? damage_red
                                         : grip_yellow);
    canvas.control(shield, {.id = path("shield", seat),
                            .tip = words_(!safe.grip    ? "wilds.you.protect-damage"
                                          : safe.damage ? "wilds.safe-from-both"
                                                        : "wilds.you.protect-grip")});
}

}  // namespace gamenight::screens
