#include "ui/canvas.hpp"

#include <filesystem>
#include <span>

#include "platform/paths.hpp"

namespace gamenight::ui {

std::optional<Rect> BuiltScreen::place_of(std::string_view id) const {
    for (const Group& group : groups) {
        if (group.id == id) return group.rect;
    }
    for (const Node& node : nodes) {
        const Control* control = node.control();
        if (control != nullptr && control->id == id) return node.rect;
    }
    return std::nullopt;
}

/// In place: g++ 12 wrongly warns of uninitialised members when a whole Node is moved in.
template <class Look>
void Canvas::add(const Rect& rect, Look look) {
    // A copy, because the rectangle may be another node's.
    const Rect place = rect;
    Node& node = built_.nodes.emplace_back();
    node.rect = place;
    node.look.emplace<Look>(std::move(look));
    node.clip = clip_;
}

std::string Canvas::art(const std::string& name, std::string_view plain) const {
    if (overrides_.contains(name)) return name;
    std::error_code unreadable;
    const bool exists = is_file_path(name) ? std::filesystem::is_regular_file(platform::from_utf8(name), unreadable)
                                           : assets_.contains(name);
    return exists ? name : std::string(plain);
}

void Canvas::panel(const Rect& rect, const Panel& look) {
    add(rect, look);
}

void Canvas::picture(const Rect& rect, Picture look) {
    if (const auto own = overrides_.find(look.name); own != overrides_.end())
        look.name = platform::to_utf8(own->second);
    if (!look.name.empty()) add(rect, std::move(look));
}

void Canvas::icon(const Rect& rect, std::string_view name, Colour colour) {
    picture(rect, {.name = "icons/" + std::string(name), .tint = colour});
}

void Canvas::text(const Rect& rect, std::string_view words, const TextStyle& style) {
    if (words.empty()) return;
    Label label = fonts_.fit(words, style, rect.w, rect.h, sizing_);
    for (std::size_t at = 0; style.is_exact && at < label.lines.size(); ++at)
        label.widths.push_back(fonts_.width_of(label.lines[at], label.style));
    add(rect, std::move(label));
}

void Canvas::line(std::vector<Point> points, Colour colour, float width) {
    if (points.empty()) return;
    Rect box = Rect::around(points.front(), width + 4, width + 4);
    for (const Point point : points) box = box.joined(Rect::around(point, width + 4, width + 4));
    for (Point& point : points) point = {point.x - box.x, point.y - box.y};
    add(box, Line{std::move(points), colour, width});
}

bool Canvas::control(const Rect& rect, Control look) {
    if (!takes_controls_) return false;
    const bool hovered = hovers(look.id);
    add(rect, std::move(look));
    return hovered;
}

void Canvas::shortcut(std::string id, Key key, Callback action) {
    control({}, {.id = std::move(id), .action = std::move(action), .key = key});
}

Canvas::Scope Canvas::clip(const Rect& rect) {
    const std::optional<Rect> outer = clip_;
    clip_ = outer ? outer->shared_with(rect) : rect;
    return Scope([this, outer] { clip_ = outer; });
}

Canvas::Scope Canvas::within(const Rect& rect) {
    return Scope([this, outer = std::exchange(bounds_, rect)] { bounds_ = outer; });
}

Canvas::Scope Canvas::without_controls() {
    return Scope([this, took = std::exchange(takes_controls_, false)] { takes_controls_ = took; });
}

Canvas::Scope Canvas::magnify(Point about, float factor) {
    const auto grown = [=](const Rect& rect) {
        return Rect{about.x + (rect.x - about.x) * factor, about.y + (rect.y - about.y) * factor, rect.w * factor,
                    rect.h * factor};
    };
    return Scope([=, this, first = nodes().size(), took = std::exchange(takes_controls_, false)] {
        takes_controls_ = took;
        for (Node& node : std::span(built_.nodes).subspan(first)) {
            node.rect = grown(node.rect);
            if (auto* label = std::get_if<Label>(&node.look)) label->style.size *= factor;
            if (auto* picture = std::get_if<Picture>(&node.look)) picture->radius *= factor;
            if (auto* panel = std::get_if<Panel>(&node.look)) {
                panel->radius *= factor;
                panel->border_width *= factor;
            }
        }
    });
}

Canvas::Scope Canvas::plain_text() {
    return Scope([this, wanted = std::exchange(sizing_.enlargement, 1.0F)] { sizing_.enlargement = wanted; });
}

TextStyle Canvas::enlarged(TextStyle style) const {
    style.size = std::max(style.size * sizing_.enlargement, sizing_.least);
    return style;
}

float Canvas::width_of(std::string_view words, const TextStyle& style) const {
    // One more, so that text measured to fit still does after rounding.
    return fonts_.width_of(words, enlarged(style)) + 1;
}

float Canvas::height_of(std::string_view words, const TextStyle& style, float width) const {
    if (words.empty()) return 0;
    const TextStyle shown = enlarged(style);
    return static_cast<float>(fonts_.wrap(words, shown, width).size()) * shown.size * line_spacing;
}

void Canvas::paragraph(Rect& area, std::string_view words, const TextStyle& style, float spacing) {
    if (!words.empty()) text(area.cut_top(std::min(area.h, height_of(words, style, area.w)), spacing), words, style);
}

Canvas::Scope Canvas::group(std::string id, const Rect& rect, Travel travel) {
    built_.groups.push_back({std::move(id), rect, std::move(travel), nodes().size(), nodes().size()});
    return Scope([this, at = built_.groups.size() - 1] { built_.groups[at].end = nodes().size(); });
}

void Canvas::fly(const Flight& flight, const std::function<void(const Rect&)>& draw) {
    const Rect rect = flight.from.area() >= flight.to.area() ? flight.from : flight.to;
    BuiltScreen screen = std::exchange(built_, {});
    draw(rect);
    animations_.sprites.push_back({std::exchange(built_, std::move(screen)).nodes, rect, flight});
}

void Canvas::shake(std::string group, Time delay, float reach) {
    animations_.shakes.push_back({std::move(group), delay, reach});
}

void Canvas::sound(Sound sound, Time delay) {
    animations_.cues.push_back({sound, delay});
}

void Canvas::settle() {
    animations_.settles = true;
    animations_.sprites.clear();
    animations_.shakes.clear();
}

}  // namespace gamenight::ui
