#include "shell/table/huge_card.hpp"

namespace gamenight::shell {

void draw_huge_card(Canvas& canvas, const Rect& area, const CardDrawing& draw) {
    const auto own_sizes = canvas.plain_text();
    const auto huge =
        canvas.magnify(area.centre(), std::max(1.0F, std::min(area.w / full_card.x, area.h / full_card.y)));
    const Rect card = area.centred(full_card.x, full_card.y);
    canvas.panel(card, raised(dark_panel));
    draw(canvas, card);
}

}  // namespace gamenight::shell
