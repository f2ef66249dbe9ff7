#pragma once

#include <set>

#include "ui/fonts.hpp"
#include "ui/node.hpp"

namespace gamenight::ui {

/// The names of the pictures under assets/.
using Gallery = std::set<std::string, std::less<>>;

/// What the mouse and the keyboard are on, by id.
struct Attention {
    std::string hovered;
    std::string focused;
};

/// Collects the nodes of one screen.
class Canvas {
public:
    Canvas(Rect bounds, Fonts& fonts, const Gallery& gallery, Attention attention)
        : bounds_(bounds), fonts_(fonts), gallery_(gallery), attention_(std::move(attention)) {}

    const Rect& bounds() const { return bounds_; }
    bool hovers(std::string_view id) const { return attention_.hovered == id; }
    bool focuses(std::string_view id) const { return attention_.focused == id; }

    /// `name` if there is such a picture. Art is optional, so content without any gets the `plain` one.
    std::string art(const std::string& name, std::string_view plain) const {
        return gallery_.contains(name) ? name : std::string(plain);
    }

    void panel(const Rect& rect, const Panel& look);
    void picture(const Rect& rect, Picture look);
    void icon(const Rect& rect, std::string_view name, Colour colour);
    void text(const Rect& rect, std::string_view words, const TextStyle& style);

    /// Returns whether the mouse is on it.
    bool control(const Rect& rect, Control look);

    float width_of(std::string_view words, const TextStyle& style) const;
    float height_of(std::string_view words, const TextStyle& style, float width) const;

    /// Cuts from the top of `area` as much as the text needs, or all that is left.
    void paragraph(Rect& area, std::string_view words, const TextStyle& style, float spacing = 0);

    const Nodes& nodes() const { return nodes_; }
    Nodes take_nodes() { return std::move(nodes_); }

private:
    Rect bounds_;
    Fonts& fonts_;
    const Gallery& gallery_;
    Attention attention_;
    Nodes nodes_;
};

}  // namespace gamenight::ui
