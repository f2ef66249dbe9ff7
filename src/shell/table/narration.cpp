#include "shell/table/narration.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::shell {

Rect draw_strip(Canvas& canvas, const Rect& strip) {
    const Rect box = strip.centred(table_area(canvas).w - 24, strip.h - 12).moved(0, -4);
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"strip"});
    return box.inset(18, 10);
}

void draw_narration(Canvas& canvas, Rect area, const std::vector<text::LogLine>& lines, const std::string& aside) {
    const auto own_sizes = canvas.plain_text();
    std::vector<std::string> sentences;
    sentences.reserve(lines.size());
    for (const text::LogLine& line : lines) sentences.push_back(line.text);
    const std::string story = text::join(sentences, " ");
    const TextStyle style = strong(text_size::heading, parchment);
    Rect above = area;
    const Rect below = above.cut_bottom(30);
    if (aside.empty() || !can_fit(canvas, above, story, style)) return draw_elided(canvas, area, story, style);
    canvas.text(above, story, style);
    draw_elided(canvas, below, aside, {text_size::body, mist, ui::Face::italic});
}

}  // namespace gamenight::shell
