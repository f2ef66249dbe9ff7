#include "shell/table/log.hpp"

namespace gamenight::shell {

std::size_t draw_log_lines(Canvas& canvas, Rect area, const Log& log, std::size_t end) {
    constexpr float indent = 36;
    const auto stands_out = [](const text::LogLine& line) { return line.headline_of || line.is_heading; };
    const auto style_of = [&](const text::LogLine& line) {
        return stands_out(line) ? strong(text_size::small, parchment) : plain(text_size::small, mist);
    };
    const auto height_of = [&](const text::LogLine& line) {
        return canvas.height_of(line.text, style_of(line), area.w - indent) + (stands_out(line) ? 8.0F : 1.0F);
    };
    std::size_t first = end;
    for (float used = 0; first > 0 && used + height_of(log.lines[first - 1]) <= area.h; --first)
        used += height_of(log.lines[first - 1]);

    for (std::size_t at = first; at < end; ++at) {
        const text::LogLine& line = log.lines[at];
        Rect row = area.cut_top(height_of(line));
        if (stands_out(line)) row.cut_top(7);
        if (line.headline_of) canvas.picture({row.x, row.y - 2, 28, 28}, {log.portraits[index(*line.headline_of)]});
        row.cut_left(indent);
        canvas.text(row, line.text, style_of(line));
    }
    return first;
}

void draw_log(Canvas& canvas, const Rect& area, const Log& log, const std::string& subtitle,
              std::vector<std::size_t>& pages_back, const Words& words) {
    canvas.panel(area, dark_panel);
    Rect inside = area.inset(14, 10);
    Rect header = inside.cut_top(40, 6);
    canvas.panel({inside.x, inside.y - 2, inside.w, 1}, {.fill = edge});
    const std::size_t end = std::min(log.lines.size(), pages_back.empty() ? SIZE_MAX : pages_back.back());
    const std::size_t first = draw_log_lines(canvas, inside, log, end);

    const Control later{"log/later", [&pages_back] { pages_back.pop_back(); },
                        pages_back.empty() ? words("log.at-end") : ""};
    const Control earlier{"log/earlier", [&pages_back, first] { pages_back.push_back(first); },
                          first == 0 ? words("log.at-start") : ""};
    ui::button(canvas, header.cut_right(42, 6), {.control = later, .icon = "down"});
    ui::button(canvas, header.cut_right(42, 6), {.control = earlier, .icon = "up"});
    const TextStyle heading = title(text_size::heading, parchment);
    canvas.text(header.cut_left(canvas.width_of(words("log.title"), heading), 12), words("log.title"), heading);
    canvas.text(header, subtitle, plain(text_size::small, mist));
}

}  // namespace gamenight::shell
