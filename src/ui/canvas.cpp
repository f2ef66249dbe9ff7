#include "ui/canvas.hpp"

namespace gamenight::ui {
namespace {

/// In place: g++ 12 wrongly warns of uninitialised members when a whole Node is moved in.
template <class Look>
void add(Nodes& nodes, const Rect& rect, Look look) {
    // A copy, because the rectangle may be another node's.
    const Rect place = rect;
    Node& node = nodes.emplace_back();
    node.rect = place;
    node.look.emplace<Look>(std::move(look));
}

}  // namespace

void Canvas::panel(const Rect& rect, const Panel& look) {
    add(nodes_, rect, look);
}

void Canvas::picture(const Rect& rect, Picture look) {
    if (!look.name.empty()) add(nodes_, rect, std::move(look));
}

void Canvas::icon(const Rect& rect, std::string_view name, Colour colour) {
    picture(rect, {.name = "icons/" + std::string(name), .tint = colour});
}

void Canvas::text(const Rect& rect, std::string_view words, const TextStyle& style) {
    if (!words.empty()) add(nodes_, rect, fonts_.fit(words, style, rect.w, rect.h));
}

bool Canvas::control(const Rect& rect, Control look) {
    const bool hovered = hovers(look.id);
    add(nodes_, rect, std::move(look));
    return hovered;
}

float Canvas::width_of(std::string_view words, const TextStyle& style) const {
    // One more, so that text measured to fit still does after rounding.
    return fonts_.width_of(words, style) + 1;
}

float Canvas::height_of(std::string_view words, const TextStyle& style, float width) const {
    if (words.empty()) return 0;
    return static_cast<float>(fonts_.wrap(words, style, width).size()) * style.size * line_spacing;
}

void Canvas::paragraph(Rect& area, std::string_view words, const TextStyle& style, float spacing) {
    if (!words.empty()) text(area.cut_top(std::min(area.h, height_of(words, style, area.w)), spacing), words, style);
}

}  // namespace gamenight::ui
