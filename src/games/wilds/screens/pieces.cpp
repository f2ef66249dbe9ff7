#include "games/wilds/screens/pieces.hpp"

#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr Colour rules_ink = rgb(0x4a3d2e);

/// In the anchor's own column, above or below it.
Rect place_of_card(const Canvas& canvas, const Rect& anchor, const Rect& board, float width, float height) {
    if (board.contains(anchor.centre())) return ui::beside(canvas, anchor, width, height);
    const float x = anchor.x < board.x ? board.x - width : board.right() + 8;
    const float y = anchor.centre().y < canvas.bounds().centre().y ? anchor.bottom() + 8 : anchor.y - 8 - height;
    return Rect{x, y, width, height}.kept_inside(canvas.bounds().inset(4));
}

void draw_upright_item(Canvas& canvas, const Rect& rect, const Item& item) {
    Rect inside = rect.inset(std::max(4.0F, rect.w * 0.035F));
    const TextStyle body =
        plain(std::clamp(rect.w * 0.125F, smallest_legible, text_size::heading), rules_ink, Align::centre);
    const float heading = std::clamp(rect.w * 0.22F, 24.0F, 52.0F);
    // The picture gives way to the words, down to a strip.
    float picture = inside.h * 0.47F;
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
    const Rect picture = inside.cut_left(std::min(inside.w * 0.26F, inside.h * 1.9F), 8);
    draw_item_picture(canvas, picture, item, std::min({34.0F, picture.h * 0.8F, picture.w * 0.45F}));
    const TextStyle body{
        .size = std::clamp(rect.h * 0.13F, text_size::small, text_size::lead), .colour = rules_ink, .from_top = true};
    Rect words = inside;
    const Rect heading = words.cut_top(std::clamp(inside.h * 0.28F, 26.0F, 44.0F));
    const std::string& text = can_fit(canvas, words, item.text, body) ? item.text : item.brief;
    const bool shows_text = words.h >= 20 && !text.empty() && can_fit(canvas, words, text, body);
    draw_name(canvas, shows_text ? heading : inside, item.name, title(body.size * 1.2F, ink));
    if (shows_text) canvas.text(words, text, body);
}

}  // namespace

void draw_item_picture(Canvas& canvas, const Rect& rect, const Item& item, float badge) {
    const auto unscaled = canvas.plain_text();
    canvas.panel(rect, {.fill = rgb(0x4a4160), .fill_below = rgb(0x2f2a3d), .radius = 7});
    const std::string art = canvas.art(item.picture, "");
    if (art.empty()) {
        canvas.picture(rect.inset(std::min(rect.w, rect.h) * 0.14F), {item.plain_picture});
    } else if (item.is_painting) {
        canvas.picture(rect, {.name = art, .fit = Fit::cover, .radius = 7});
    } else {
        canvas.picture(rect.inset(4), {art});
    }
    if (item.ap) {
        const Rect corner{rect.x - 1, rect.y - 1, badge, badge * 1.15F};
        canvas.panel(corner, {.fill = light_panel.fill, .radius = 7});
        canvas.text(corner, std::to_string(*item.ap), strong(badge * 0.9F, ink, Align::centre));
    }
    if (rect.w < badge * 2) return;
    Rect icon{rect.right() - badge - 2, rect.y + 2, badge, badge};
    for (const auto& [shown, harm] :
         {std::pair{item.protects.damage, Effect::damage}, {item.protects.grip, Effect::lose_grip}}) {
        if (!shown) continue;
        draw_shield(canvas, icon.inset(-2), harm);
        icon.y += badge + 2;
    }
}

void draw_item(Canvas& canvas, const Rect& rect, const Item& item) {
    canvas.panel(rect, {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 10});
    rect.h > rect.w ? draw_upright_item(canvas, rect, item) : draw_lying_item(canvas, rect, item);
}

void draw_item_card(Canvas& canvas, const Rect& anchor, const Rect& board, const Item& item,
                    std::vector<Button> buttons) {
    const float width = 370 * canvas.text_scale();
    constexpr float button_height = 62;
    const TextStyle body = plain(text_size::lead, ink, Align::centre);
    const TextStyle small = plain(text_size::small, faint_ink, Align::centre);
    const float picture = buttons.size() > 5 ? 0 : item.is_painting ? 200 : 130;
    const float row = std::min(button_height, 560 / std::max(1.0F, static_cast<float>(buttons.size())));
    const float words_height =
        canvas.height_of(item.text, body, width - 24) + canvas.height_of(item.footnote, small, width - 24);
    const Rect box = place_of_card(canvas, anchor, board, width,
                                   picture + words_height + 126 + (row + 6) * static_cast<float>(buttons.size()));

    canvas.panel(box, raised(light_panel));
    if (!buttons.empty()) canvas.control(box, {"item/card"});
    Rect inside = box.inset(12);
    if (picture > 0) draw_item_picture(canvas, inside.cut_top(picture, 4), item, 52);
    draw_name(canvas, inside.cut_top(44), item.name, title(text_size::large, ink, Align::centre));
    canvas.text(inside.cut_top(26, 8), item.kind, strong(text_size::small, faint_ink, Align::centre));
    canvas.paragraph(inside, item.text, body, 6);
    canvas.paragraph(inside, item.footnote, small);
    inside = inside.cut_bottom((row + 6) * static_cast<float>(buttons.size()) - 6);
    for (Button& each : buttons) ui::button(canvas, inside.cut_top(row, 6), std::move(each));
}

void draw_effect_icon(Canvas& canvas, const Rect& rect, Effect effect, Direction toward) {
    canvas.panel(rect, disc(room));
    const Rect token = rect.inset(-rect.w * 0.42F);
    if (effect == Effect::damage) return canvas.picture(token, {"wilds/pieces/damage"});
    if (effect == Effect::blight) return canvas.picture(token, {"wilds/pieces/blight"});
    if (effect == Effect::lose_grip) return canvas.picture(token, {"wilds/pieces/grip"});
    if (effect == Effect::rise || effect == Effect::ebb) return canvas.picture(rect.inset(-2), {"wilds/terrain/water"});
    if (effect == Effect::spread) return canvas.picture(rect.inset(-2), {"wilds/terrain/blighted"});
    if (effect == Effect::regrow) return canvas.picture(rect.inset(-3), {"wilds/pieces/regrowth"});
    // A step with no art of its own gets a star.
    const std::string_view icon = effect == Effect::injure                            ? "bandage"
                                  : effect == Effect::noise || effect == Effect::hush ? "noise"
                                  : effect == Effect::push ? word_for(direction_words, toward)
                                                           : "star";
    canvas.icon(rect.inset(rect.w * 0.18F), icon, parchment);
}

void draw_shield(Canvas& canvas, const Rect& rect, Effect harm) {
    canvas.icon(rect, "shield", harm == Effect::damage ? damage_red : grip_yellow);
    draw_effect_icon(canvas, rect.inset(rect.w * 0.22F).moved(0, -1), harm);
}

void draw_remedy_sign(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, disc(relief_green, ui::white));
    canvas.icon(rect.inset(rect.w * 0.2F), "plus", ui::white);
}

void mark_remedy(Canvas& canvas, const Rect& rect) {
    const float sign = std::clamp(std::min(rect.w, rect.h) * 0.5F, 18.0F, 28.0F);
    canvas.panel(rect.inset(-2), {.radius = 11, .border = rgb(0x5fc878), .border_width = 3});
    draw_remedy_sign(canvas, Rect::around({rect.right() - 4, rect.y}, sign, sign));
}

std::string picture_of(const Canvas& canvas, const Item& item) {
    return canvas.art(item.picture, item.plain_picture);
}

std::string figure_of(const Canvas& canvas, const Character& character) {
    return canvas.art(path("wilds/figures", character.id), "wilds/figures/plain");
}

std::string portrait_of(const Canvas& canvas, const Character& character) {
    return canvas.art(path("wilds/portraits", character.id), "wilds/portraits/plain");
}

}  // namespace gamenight::wilds::screens
