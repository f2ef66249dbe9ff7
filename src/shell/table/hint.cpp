#include "shell/table/hint.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::shell {

void mark_hinted(Canvas& canvas, const std::vector<std::string>& ids) {
    std::vector<Rect> places;
    for (const ui::Node& node : canvas.nodes()) {
        const Control* control = node.control();
        if (control == nullptr) continue;
        // A tray or a sheet hides what it is laid over.
        std::erase_if(places, [&](const Rect& place) { return node.rect.encloses(place) && node.rect != place; });
        if (std::ranges::count(ids, control->id) > 0) places.push_back(node.rect);
    }
    for (const Rect& place : places) {
        canvas.panel(place.inset(-4),
                     {.radius = radius + 2, .border = ui::white, .border_width = 4, .glow = ui::white.faded(0.6F)});
        const Rect badge = Rect::around({place.right() - 6, place.y + 4}, 36, 36);
        canvas.panel(badge, disc(ui::white, ink));
        canvas.icon(badge.inset(6), "hint", ink);
    }
}

void draw_hint(Canvas& canvas, const Rect& rect, const std::string& text) {
    Panel plate = raised(light_panel);
    plate.border = ui::white;
    plate.border_width = 4;
    canvas.panel(rect, plate);
    Rect inside = rect.inset(14, 6);
    if (rect.w > 500) canvas.icon(inside.cut_left(36, 10).square(), "hint", ink);
    // The plan is the first line.
    const std::size_t end = std::min(text.find('\n'), text.size());
    const TextStyle plan = strong(text_size::lead, ink);
    const float height = std::min(inside.h, canvas.height_of(text.substr(0, end), plan, inside.w) + 2);
    if (end == text.size() || height > inside.h / 2) return draw_elided(canvas, inside, text, plan);
    draw_elided(canvas, inside.cut_top(height), text.substr(0, end), plan);
    draw_elided(canvas, inside, text.substr(end + 1), plain(text_size::lead, ink));
}

}  // namespace gamenight::shell
