#include "games/wilds/lab/parts.hpp"

#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds::screens {

void draw_climber_badge(Canvas& canvas, Rect rect, const Content& content, Role role, const Words& words) {
    const Character& character = content.characters[role.character];
    canvas.picture(rect.cut_left(rect.h, 12), {portrait_of(canvas, character)});
    rect = rect.centred(rect.w, std::min(rect.h, 76.0F));
    draw_name(canvas, rect.cut_top(rect.h * 0.56F), words(character.name), title(text_size::heading, parchment));
    draw_name(canvas, rect, words(content.classes[role.climber_class].name), plain(text_size::body, mist));
}

void draw_bar(Canvas& canvas, const Rect& rect, double share, Colour colour) {
    const float corner = std::min(6.0F, rect.h / 2);
    canvas.panel(rect, {.fill = well.fill, .radius = corner});
    const float width = std::round(rect.w * static_cast<float>(share));
    if (width > 0)
        canvas.panel({rect.x, rect.y, std::max(width, 2 * corner), rect.h}, {.fill = colour, .radius = corner});
}

void draw_notice(Canvas& canvas, const Rect& rect, std::string_view icon, std::string_view text) {
    Rect inside = rect.centred(std::min(rect.w - 40, 900.0F), std::min(rect.h, 380.0F));
    canvas.icon(inside.cut_top(96, 20).square(), icon, mist.faded(0.7F));
    canvas.text(inside, text, {text_size::lead, parchment_dark, ui::Face::regular, Align::centre, true});
}

}  // namespace gamenight::wilds::screens
