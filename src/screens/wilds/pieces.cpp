#include "screens/wilds/pieces.hpp"

#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::screens {
namespace {

constexpr float smallest_legible = 16;
constexpr Colour rules_ink = rgb(0x4a3d2e);

void draw_item_picture(Canvas& canvas, const Rect& rect, const Item& item, float badge) {
    canvas.panel(rect, {.fill = rgb(0x4a4160), .fill_below = rgb(0x2f2a3d), .radius = 7});
    if (canvas.art(item.picture, "").empty()) {
        canvas.picture(rect.inset(std::min(rect.w, rect.h) * 0.14F), {item.plain_picture});
    } else if (item.fit == Fit::cover) {
        canvas.picture(rect, {.name = item.picture, .fit = Fit::cover, .radius = 7});
    } else {
        canvas.picture(rect.inset(4), {item.picture});
    }
    if (item.ap) {
        const Rect corner{rect.x - 1, rect.y - 1, badge, badge * 1.15F};
        canvas.panel(corner, {.fill = light_panel.fill, .radius = 7});
        canvas.text(corner, std::to_string(*item.ap), strong(badge * 0.9F, ink, Align::centre));
    }
    Rect icon{rect.right() - badge - 2, rect.y + 2, badge, badge};
    for (const auto& [shown, harm] :
         {std::pair{item.protects.damage, wilds::Effect::damage}, {item.protects.grip, wilds::Effect::lose_grip}}) {
        if (!shown) continue;
        canvas.icon(icon.inset(-2), "shield", harm == wilds::Effect::damage ? damage_red : grip_yellow);
        draw_effect_icon(canvas, icon.inset(badge * 0.16F).moved(0, -1), harm);
        icon.y += badge + 2;
    }
}

void draw_upright_item(Canvas& canvas, const Rect& rect, const Item& item) {
    Rect inside = rect.inset(std::max(4.0F, rect.w * 0.035F));
    const TextStyle body = plain(std::clamp(rect.w * 0.125F, smallest_legible, 28.0F), rules_ink, Align::centre);
    const float heading = std::clamp(rect.w * 0.22F, 24.0F, 52.0F);
    // The picture gives way to the words, down to a strip.
    float picture = inside.h * 0.44F;
    const auto has_room = [&] {
        return can_fit(canvas, {0, 0, inside.w, inside.h - picture - heading - 6}, item.text, body);
    };
    if (!has_room()) picture = inside.h * 0.26F;
    const bool shows_text = has_room();
    if (!shows_text) picture = inside.h - heading;
    draw_item_picture(canvas, inside.cut_top(picture), item, std::min({rect.w * 0.25F, picture * 0.45F, 52.0F}));
    draw_name(canvas, inside.cut_top(heading), item.name, title(heading * 0.72F, ink, Align::centre));
    if (!shows_text) return;
    canvas.panel(inside.cut_top(1.5F, 4).inset(8, 0), {.fill = faint_ink.faded(0.35F)});
    canvas.text(inside, item.text, body);
}

void draw_lying_item(Canvas& canvas, const Rect& rect, const Item& item) {
    Rect inside = rect.inset(std::min(5.0F, rect.h * 0.08F));
    const Rect picture = inside.cut_left(std::min(inside.w * 0.28F, inside.h * 1.9F), 8);
    draw_item_picture(canvas, picture, item, std::min({34.0F, picture.h * 0.8F, picture.w * 0.45F}));
    const TextStyle body{.size = 20, .colour = rules_ink, .from_top = true};
    Rect words = inside;
    const Rect heading = words.cut_top(std::clamp(inside.h * 0.28F, 26.0F, 44.0F));
    const bool shows_text = words.h >= 20 && can_fit(canvas, words, item.text, body);
    draw_name(canvas, shows_text ? heading : inside, item.name, title(24, ink));
    if (shows_text) canvas.text(words, item.text, body);
}

/// The area around its centre, cut down to a small grid. An area that is wider runs off the edges.
void draw_area(Canvas& canvas, const Rect& rect, const wilds::ThreatSide& side, Colour colour) {
    int reach = 2;
    for (const wilds::Offset offset : side.area)
        reach = std::max(reach, std::min(3, std::max(std::abs(offset.right), std::abs(offset.up))));
    const auto cells = static_cast<std::size_t>(reach) * 2 + 1;
    const std::vector<Rect> rows = rect.square().rows(cells, 2);
    for (std::size_t row = 0; row < cells; ++row) {
        const std::vector<Rect> columns = rows[row].columns(cells, 2);
        for (std::size_t column = 0; column < cells; ++column) {
            const auto is_here = [&](wilds::Offset offset) {
                return offset.right == static_cast<int>(column) - reach && offset.up == reach - static_cast<int>(row);
            };
            canvas.panel(columns[column],
                         {.fill = std::ranges::any_of(side.area, is_here) ? colour : rgb(0xdccba4), .radius = 3});
        }
    }
    const float dot = rows[0].h * 0.7F;
    canvas.panel(rect.centred(dot, dot), disc(ink, ui::white));
}

}  // namespace

Item item_of(const wilds::Skill& skill, const Words& words) {
    return {.name = words(skill.name),
            .text = text::describe(skill.steps, words),
            .picture = path("wilds/skills", skill.id),
            .fit = Fit::cover,
            .kind = words("wilds.kind.skill", {{"n", skill.ap}}),
            .ap = skill.ap,
            .protects = skill.protects,
            .footnote = text::describe(skill.protects, words)};
}

Item item_of(const wilds::Mushroom& mushroom, const Words& words) {
    return {.name = words(mushroom.name),
            .text = text::describe(mushroom.steps, words),
            .picture = path("wilds/mushrooms", mushroom.id),
            .kind = words("wilds.kind.mushroom"),
            .plain_picture = "wilds/pieces/mushroom"};
}

Item item_of(const wilds::Injury& injury, const Words& words) {
    return {.name = words(injury.name),
            .text = text::describe(injury, words),
            .picture = path("wilds/injuries", injury.id),
            .kind = words("wilds.kind.injury"),
            .plain_picture = "icons/bandage"};
}

Item ability_item(const wilds::Character& character, const Words& words) {
    return {.name = words(character.ability->name),
            .text = text::describe(*character.ability, words),
            .picture = path("wilds/figures", character.id),
            .kind = words("wilds.kind.ability")};
}

bool can_fit(Canvas& canvas, const Rect& rect, std::string_view words, TextStyle style) {
    const auto unscaled = canvas.plain_text();
    style.size = std::min(style.size, std::max(smallest_legible, std::ceil(style.size * 0.6F)));
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find_first_of(" \n", start), words.size());
        if (canvas.width_of(words.substr(start, end - start), style) > rect.w) return false;
        start = end + 1;
    }
    return canvas.height_of(words, style, rect.w) <= std::max(rect.h, style.size * ui::line_spacing);
}

void draw_name(Canvas& canvas, const Rect& rect, std::string_view name, TextStyle style) {
    const float width = canvas.width_of(name, style) / canvas.text_scale();
    if (width > rect.w) style.size = std::floor(style.size * rect.w / width * 0.96F);
    canvas.text(rect, name, style);
}

void draw_item(Canvas& canvas, const Rect& rect, const Item& item) {
    canvas.panel(rect, {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 10});
    rect.h > rect.w ? draw_upright_item(canvas, rect, item) : draw_lying_item(canvas, rect, item);
}

void draw_item_face(Canvas& canvas, const Rect& rect, const Item& item) {
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(8);
    draw_item_picture(canvas, inside.cut_top(rect.h * 0.38F, 2), item, std::min(44.0F, rect.h * 0.14F));
    canvas.text(inside.cut_top(std::min(40.0F, rect.h * 0.14F)), item.name, title(28, ink, Align::centre));
    canvas.text(inside, item.text, plain(21, ink, Align::centre));
}

void draw_item_card(Canvas& canvas, const Rect& anchor, const Item& item, std::vector<Button> buttons) {
    constexpr float width = 400;
    constexpr float button_height = 62;
    const TextStyle body = plain(24, ink, Align::centre);
    const TextStyle small = plain(20, faint_ink, Align::centre);
    const float picture = buttons.size() > 5 ? 0 : item.fit == Fit::cover ? 200 : 130;
    const float row = std::min(button_height, 700 / std::max(1.0F, static_cast<float>(buttons.size())));
    const float words_height =
        canvas.height_of(item.text, body, width - 24) + canvas.height_of(item.footnote, small, width - 24);
    const Rect box = ui::beside(canvas, anchor, width,
                                picture + words_height + 126 + (row + 6) * static_cast<float>(buttons.size()));

    canvas.panel(box, raised(light_panel));
    if (!buttons.empty()) canvas.control(box, {"item/card"});
    Rect inside = box.inset(12);
    if (picture > 0) draw_item_picture(canvas, inside.cut_top(picture, 4), item, 52);
    canvas.text(inside.cut_top(44), item.name, title(34, ink, Align::centre));
    canvas.text(inside.cut_top(26, 8), item.kind, strong(20, faint_ink, Align::centre));
    canvas.paragraph(inside, item.text, body, 6);
    canvas.paragraph(inside, item.footnote, small);
    inside = inside.cut_bottom((row + 6) * static_cast<float>(buttons.size()) - 6);
    for (Button& each : buttons) ui::button(canvas, inside.cut_top(row, 6), std::move(each));
}

void draw_effect_icon(Canvas& canvas, const Rect& rect, wilds::Effect effect, wilds::Direction toward) {
    canvas.panel(rect, disc(rgb(0x1d1a22)));
    const Rect token = rect.inset(-rect.w * 0.42F);
    switch (effect) {
        case wilds::Effect::damage: return canvas.picture(token, {"wilds/pieces/damage"});
        case wilds::Effect::blight: return canvas.picture(token, {"wilds/pieces/blight"});
        case wilds::Effect::lose_grip: return canvas.picture(token, {"wilds/pieces/grip"});
        default: break;
    }
    canvas.icon(rect.inset(rect.w * 0.18F),
                effect == wilds::Effect::injure ? "bandage"
                : effect == wilds::Effect::push ? word_for(text::wilds_directions, toward)
                                                : "star",
                parchment);
}

void draw_threat_side(Canvas& canvas, const Rect& rect, const wilds::Threat& threat, bool enraged, const Words& words,
                      std::string_view footer) {
    const wilds::ThreatSide& side = enraged ? threat.enraged : threat.calm;
    const Colour deep = enraged ? rgb(0x14756d) : rgb(0x5b3d9b);
    canvas.panel(rect, {.fill = deep, .radius = 11});
    Rect inside = rect;
    Rect header = inside.cut_top(44).inset(12, 4);
    canvas.icon(header.cut_right(26, 6).square(), enraged ? "rage" : "calm", parchment);
    canvas.text(header.cut_right(84), words(enraged ? "wilds.enraged" : "wilds.calm"),
                plain(20, parchment, Align::right));
    canvas.text(header, words(threat.name), title(26, parchment));

    canvas.panel(inside.inset(3).moved(0, -1),
                 {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 8});
    inside = inside.inset(12, 8);
    if (!footer.empty()) canvas.text(inside.cut_bottom(50), footer, strong(20, deep, Align::centre));
    if (side.mark) {
        Rect band = inside.cut_top(std::min(76.0F, inside.h * 0.42F), 4);
        draw_area(canvas, band.cut_left(band.h, 10), side, deep);
        int width = 0;
        for (const wilds::Offset offset : side.area) width = std::max(width, 2 * std::abs(offset.right) + 1);
        canvas.text(band,
                    words(side.mark == wilds::Mark::all ? "wilds.marks-all" : "wilds.marks-active", {{"n", width}}),
                    plain(20, faint_ink));
    }
    if (side.steps.empty()) return canvas.text(inside, words("wilds.no-effect"), plain(22, ink, Align::centre));
    const float height = std::min(inside.h, 62 * static_cast<float>(side.steps.size()));
    const std::vector<Rect> rows = inside.centred(inside.w, height).rows(side.steps.size(), 0);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        Rect row = rows[at];
        draw_effect_icon(canvas, row.cut_left(32, 8).square(), side.steps[at].effect, side.steps[at].toward);
        canvas.text(row, text::describe(side.steps[at], words), strong(20, ink));
    }
}

std::string figure_of(const Canvas& canvas, const wilds::Character& character) {
    return canvas.art(path("wilds/figures", character.id), "wilds/figures/plain");
}

std::string portrait_of(const Canvas& canvas, const wilds::Character& character) {
    return canvas.art(path("wilds/portraits", character.id), "wilds/portraits/plain");
}

std::string threat_icon(const Canvas& canvas, const wilds::Threat& threat) {
    return canvas.art(path("wilds/threats", threat.id), "icons/warning");
}

}  // namespace gamenight::screens
