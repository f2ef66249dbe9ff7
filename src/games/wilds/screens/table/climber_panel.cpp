#include "games/wilds/screens/table/climber_panel.hpp"

#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"
#include "shell/looks.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr TextStyle chip_text = title(text_size::body, ink, Align::centre);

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
        std::ranges::copy(row.shares(wants, 5), std::back_inserter(places));
    }
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (!can_fit(canvas, places[at].inset(3, 1), names[at], chip_text)) return {};
    }
    return places;
}

}  // namespace

void ClimberPanel::draw(Canvas& canvas, const Rect& rect) const {
    canvas.panel(rect, dark_panel);
    canvas.control(rect, {.id = path("panel", seat), .reach = ui::Reach::mouse});
    if (seat == table.mover() && !table.view.is_over()) ui::light_up(canvas, rect.inset(2), radius - 2, false);
    Rect inside = rect.inset(11, 8);
    // With four climbers the rest gives way to a line for each card.
    const bool is_tight = inside.h < 216;
    draw_head(canvas, inside.cut_top(is_tight ? 46 : 62, is_tight ? 3 : 5));
    draw_track(canvas, inside.cut_top(is_tight ? 18 : 26, is_tight ? 3 : 5));
    draw_tokens(canvas, inside.cut_top(is_tight ? 30 : 34, is_tight ? 4 : 6));
    if (inside.h > 24) draw_chips(canvas, inside);
    if (table.view.climber(seat).defeated) canvas.panel(rect, {.fill = room.faded(0.45F), .radius = radius});

    if (const auto target = target_offer(composer, seat)) {
        ui::light_up(canvas, rect, radius, true);
        canvas.control(rect, control_for(*target));
    }
}

void ClimberPanel::draw_head(Canvas& canvas, Rect rect) const {
    const Climber& climber = table.view.climber(seat);
    card.add_control(
        canvas, Rect(rect).cut_left(rect.w - 84),
        {.id = path("climber", seat), .tip = table.words("wilds.figure-tip", {{"name", table.name(seat)}})},
        {Holding::Kind::figure, seat});
    const Rect portrait = rect.cut_left(rect.h, 10);
    draw_avatar(canvas, portrait, portrait_of(canvas, table.character(seat)), table.look(seat));
    if (table.bots.contains(seat))
        canvas.picture({portrait.right() - 26, portrait.bottom() - 30, 32, 32}, {"wilds/pieces/bot"});

    // A long name takes the whole width, and the grip then makes do with the line below.
    rect = rect.centred(rect.w, std::min(rect.h, 68.0F));
    const bool is_long =
        canvas.width_of(table.name(seat), title(text_size::lead, parchment)) / canvas.text_scale() > rect.w - 82;
    if (is_long) draw_name(canvas, rect.cut_top(rect.h * 0.52F), table.name(seat), title(text_size::lead, parchment));
    const Rect grip = rect.cut_right(76, 6);
    if (!is_long)
        draw_name(canvas, rect.cut_top(rect.h * 0.58F), table.name(seat), title(text_size::heading, parchment));
    draw_name(canvas, rect,
              climber.defeated  ? table.words("wilds.defeated")
              : climber.falling ? table.words("wilds.falling")
                                : table.words(table.content().classes[climber.climber_class].name),
              plain(text_size::small, climber.defeated || climber.falling ? pale_warning : mist));

    canvas.panel(grip, well);
    Rect count = grip;
    if (!is_long && grip.h > 50)
        canvas.text(count.cut_bottom(25).moved(0, -2), table.words("wilds.grip"),
                    plain(text_size::small, mist, Align::centre));
    draw_effect_icon(canvas, count.cut_left(36).centred(26, 26).moved(2, 1), Effect::lose_grip);
    canvas.text(count, std::to_string(climber.deck.size()), strong(text_size::heading, grip_yellow, Align::centre));
    canvas.control(
        grip, {.id = path("grip", seat),
               .action = open_sheet,
               .tip = table.words("wilds.grip-tip", {{"n", count_of(climber.deck)}, {"m", count_of(climber.discard)}}),
               .reach = ui::Reach::arrows});
}

void ClimberPanel::draw_chips(Canvas& canvas, const Rect& rect) const {
    const Cards& hand = table.view.climber(seat).hand;
    if (const std::size_t rows = std::max<std::size_t>(3, hand.size()); rect.h / static_cast<float>(rows) >= 24) {
        for (std::size_t at = 0; at < hand.size(); ++at) draw_card_line(canvas, rect.rows(rows, 2)[at], at);
        return;
    }
    std::vector<std::string> names;
    for (const SkillId id : hand) {
        const Skill& skill = table.content().skills[id];
        names.push_back(std::to_string(skill.ap) + ' ' + table.words(skill.name));
    }
    std::vector<Rect> places = places_for_chips(canvas, rect, names);
    const bool are_named = !places.empty();
    if (!are_named) places = rect.columns(hand.size(), 3);
    for (std::size_t at = 0; at < places.size(); ++at) {
        const Rect& chip = places[at];
        if (at >= hand.size()) {
            canvas.panel(chip, {.radius = 8, .border = edge});
            continue;
        }
        const Holding skill{Holding::Kind::skill, seat, at};
        const bool usable = is_usable(table, skill);
        if (are_named) {
            canvas.panel(chip, {.fill = usable ? light_panel.fill : rgb(0xbdb29f),
                                .fill_below = usable ? parchment_dark : rgb(0xa89d8a),
                                .radius = 8});
            if (usable && chip.h > 36)
                canvas.panel(Rect(chip).cut_bottom(3).inset(10, 0).moved(0, -1), {.fill = rgb(0xe0991f)});
            canvas.text(chip.inset(3, 1), names[at],
                        title(std::min(chip_text.size, std::floor(chip.h * 0.78F)), ink, Align::centre));
        } else {
            draw_item_picture(canvas, chip, item_for(table, skill), std::min(24.0F, chip.w * 0.7F));
            if (usable) canvas.panel(chip, {.radius = 7, .border = gold});
        }
        if (remedy_in(composer.previews(), skill) != nullptr) mark_remedy(canvas, chip.inset(1));
        card.add_control(canvas, chip, {.id = path(path("card", seat), at + 1), .reach = ui::Reach::arrows}, skill);
    }
}

/// Its points, its name and what its skill does.
void ClimberPanel::draw_card_line(Canvas& canvas, const Rect& rect, std::size_t at) const {
    const auto unscaled = canvas.plain_text();
    const Holding held{Holding::Kind::skill, seat, at};
    const Skill& skill = table.content().skills[table.view.climber(seat).hand[at]];
    const bool usable = is_usable(table, held);
    canvas.panel(
        rect,
        {.fill = usable ? light_panel.fill : rgb(0xbdb29f), .radius = 6, .border = usable ? rgb(0xe0991f) : Colour{}});
    Rect inside = rect.inset(4, 0);
    canvas.text(inside.cut_left(24, 2), std::to_string(skill.ap), strong(text_size::body, ink, Align::centre));
    for (const auto& [protects, harm] :
         {std::pair{skill.protects.damage, Effect::damage}, {skill.protects.grip, Effect::lose_grip}}) {
        if (protects) draw_shield(canvas, inside.cut_left(22).square(), harm);
    }
    const TextStyle name = title(text_size::small, ink);
    draw_elided(canvas, inside.cut_left(std::min(inside.w * 0.45F, canvas.width_of(table.words(skill.name), name)), 6),
                table.words(skill.name), name);
    const bool is_remedy = remedy_in(composer.previews(), held) != nullptr;
    inside.cut_right(is_remedy ? 12 : 2);
    draw_elided(canvas, inside, item_of(skill, table.words).brief, plain(text_size::small, faint_ink, Align::right));
    if (is_remedy) mark_remedy(canvas, rect.inset(1));
    card.add_control(canvas, rect, {.id = path(path("card", seat), at + 1), .reach = ui::Reach::arrows}, held);
}

void ClimberPanel::draw_track(Canvas& canvas, const Rect& rect) const {
    const Climber& climber = table.view.climber(seat);
    const int length = table.view.rules().track_length;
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
            draw_effect_icon(canvas, box.square().inset(box.h * 0.1F), damaged ? Effect::damage : Effect::blight);
    }
    canvas.control(rect, {.id = path("track", seat),
                          .tip = table.words("wilds.track-tip",
                                             {{"damage", climber.damage}, {"blight", climber.blight}, {"n", length}}),
                          .reach = ui::Reach::arrows});
}

void ClimberPanel::draw_tokens(Canvas& canvas, Rect rect) const {
    const Climber& climber = table.view.climber(seat);
    std::vector<std::pair<std::string, Holding>> held;
    if (table.view.ability(seat)) held.push_back({path("ability", seat), {Holding::Kind::ability, seat}});
    for (std::size_t at = 0; at < climber.mushrooms.size(); ++at)
        held.push_back({path(path("mushroom", seat), at + 1), {Holding::Kind::mushroom, seat, at}});
    for (std::size_t at = 0; at < climber.injuries.size(); ++at)
        held.push_back({path(path("injury", seat), at + 1), {Holding::Kind::injury, seat, at}});
    const float side = std::min(rect.h, rect.w / static_cast<float>(held.size() + 3) - 4);
    draw_states(canvas, rect, side);

    // As many as there is room for have their names beside them.
    const auto unscaled = canvas.plain_text();
    float spare = rect.w - (side + 4) * static_cast<float>(held.size());
    for (const auto& [id, holding] : held) {
        const Item item = item_for(table, holding);
        const bool is_injury = holding.kind == Holding::Kind::injury;
        const bool is_spent = holding.kind == Holding::Kind::ability && climber.ability_used;
        const TextStyle style = strong(text_size::small, is_injury  ? pale_warning
                                                         : is_spent ? mist.faded(0.6F)
                                                                    : parchment);
        const float wanted = canvas.width_of(item.name, style) + 8;
        const float label = wanted <= spare ? wanted : 0;
        spare -= label;
        const Rect place = rect.cut_left(side + label, 4).centred(side + label, side);
        Rect inside = place;
        canvas.panel(place, {.fill = well.fill, .radius = 9, .border = is_usable(table, holding) ? gold : edge});
        if (holding.kind == Holding::Kind::ability) {
            canvas.icon(inside.cut_left(side).inset(side * 0.18F), is_spent ? "check" : "star", style.colour);
        } else {
            canvas.picture(inside.cut_left(side).inset(2), {picture_of(canvas, item)});
        }
        if (label > 0) canvas.text(inside, item.name, style);
        if (remedy_in(composer.previews(), holding) != nullptr) mark_remedy(canvas, place.inset(2));
        card.add_control(canvas, place, {.id = id, .reach = ui::Reach::arrows}, holding);
    }
}

/// Focus, protection and a mushroom within reach, which are cut off the ends of `row`.
void ClimberPanel::draw_states(Canvas& canvas, Rect& row, float side) const {
    const Climber& climber = table.view.climber(seat);
    const Rect focus = row.cut_left(side, 4).square();
    canvas.icon(focus.inset(3), climber.focused ? "focus" : "eye-off", climber.focused ? ui::white : edge);
    canvas.control(focus, {.id = path("focus", seat),
                           .tip = table.words(climber.focused ? "wilds.focused-tip" : "wilds.unfocused-tip"),
                           .reach = ui::Reach::arrows});

    if (climber.noise > 0) {
        Rect chip = row.cut_left(side * 1.8F, 4).centred(side * 1.8F, side);
        canvas.panel(chip, {.fill = is_loudest(table.view, seat) ? warning : edge, .radius = 9});
        canvas.control(chip, {.id = path("noise", seat),
                              .tip = table.words("wilds.noise-tip", {{"n", climber.noise}}),
                              .reach = ui::Reach::arrows});
        canvas.icon(chip.cut_left(side).inset(side * 0.16F), "noise", ui::white);
        draw_name(canvas, chip, std::to_string(climber.noise), strong(text_size::body, ui::white));
    }
    if (const auto pick = pick_offer(table, composer, seat))
        ui::button(canvas, row.cut_right(side + 6, 4), button_for(*pick));
    for (const auto& [is_safe, harm] :
         {std::pair{climber.protection.damage, Effect::damage}, {climber.protection.grip, Effect::lose_grip}}) {
        if (!is_safe) continue;
        const bool is_damage = harm == Effect::damage;
        const Rect shield = row.cut_right(side * 0.9F).square();
        draw_shield(canvas, shield, harm);
        canvas.control(shield, {.id = path(path("shield", seat), is_damage ? "damage" : "grip"),
                                .tip = table.words(is_damage ? "wilds.you.protect-damage" : "wilds.you.protect-grip"),
                                .reach = ui::Reach::arrows});
    }
}

}  // namespace gamenight::wilds::screens
