#include "shell/table/hint.hpp"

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

}  // namespace gamenight::shell
