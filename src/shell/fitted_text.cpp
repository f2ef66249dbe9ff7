#include "shell/fitted_text.hpp"
#include "ui/letters.hpp"

#include <cmath>

namespace gamenight::shell {

bool can_fit(Canvas& canvas, const Rect& rect, std::string_view words, TextStyle style) {
    const auto unscaled = canvas.plain_text();
    // Text shrinks by whole units.
    const float least = canvas.is_television() ? text_size::small : smallest_legible;
    style.size -= std::max(0.0F, std::floor(style.size - std::max(least, style.size * 0.6F)));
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
    canvas.is_television() ? draw_elided(canvas, rect, std::string(name), style) : canvas.text(rect, name, style);
}

void draw_elided(Canvas& canvas, const Rect& rect, std::string text, const TextStyle& style) {
    std::string shown = text;
    while (!text.empty() && !can_fit(canvas, rect, shown, style)) {
        for (std::size_t left = text.size() / 16 + 1; left > 0; --left) ui::drop_last_letter(text);
        shown = text + "…";
    }
    canvas.text(rect, shown, style);
}

}  // namespace gamenight::shell
