#include "shell/table/narration.hpp"

#include <span>

namespace gamenight::shell {

Rect draw_strip(Canvas& canvas, const Rect& strip) {
    const Rect box = strip.centred(table_area(canvas).w - 24, strip.h - 12).moved(0, -4);
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"strip"});
    return box.inset(18, 10);
}

void draw_narration(Canvas& canvas, Rect area, const std::vector<text::LogLine>& lines, const std::string& reason) {
    const TextStyle aside{text_size::lead, mist, ui::Face::italic};
    const Rect below = area.cut_bottom(area.h * 0.44F);
    std::string more = reason;
    if (!lines.empty()) canvas.text(area, lines.front().text, strong(text_size::heading, parchment));
    if (reason.empty() && !lines.empty()) {
        for (const text::LogLine& line : std::span(lines).subspan(1)) {
            if (canvas.width_of(more + line.text, aside) > below.w) break;
            more += line.text + ' ';
        }
    }
    canvas.text(below, more, aside);
}

}  // namespace gamenight::shell
