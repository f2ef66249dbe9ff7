// A screen is a flat list of nodes, back to front. Drawing, hit-testing, tooltips and the tests all read that list.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "ui/colour.hpp"
#include "ui/geometry.hpp"

namespace gamenight::ui {

struct Panel {
    Colour fill{};
    Colour fill_below{};  // where the fill fades to, if set
    float radius = 0;
    Colour border{};
    float border_width = 2;
    Colour glow{};
    float glow_width = 14;

    auto operator<=>(const Panel&) const = default;
};

enum class Fit : std::uint8_t { contain, cover, stretch };

struct Picture {
    std::string name;  // its path under assets/, without the ending
    Fit fit = Fit::contain;
    Colour tint = white;
    float radius = 0;
    std::optional<Rect> frame{};  // where the whole picture lies, when the node shows a part of it
};

enum class Face : std::uint8_t { regular, bold, italic, title };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 22;
    Colour colour = white;
    Face face = Face::regular;
    Align align = Align::left;
    bool from_top = false;  // otherwise it is centred between top and bottom
};

/// Text that has been broken into lines and shrunk to fit.
struct Label {
    TextStyle style;
    std::vector<std::string> lines;
    bool clipped = false;  // it did not fit even so
};

using Action = std::function<void()>;

/// An invisible area that answers the mouse. With no action it only shields what lies beneath it.
struct Control {
    std::string id;  // a stable path, such as `market/2`
    Action action{};
    std::string refusal{};  // why it cannot be used now
    std::string tip{};
    std::string* text = nullptr;  // what typing edits while it has the focus

    bool enabled() const { return action && refusal.empty(); }
};

struct Node {
    Rect rect;
    std::variant<Panel, Picture, Label, Control> look;
};

using Nodes = std::vector<Node>;

}  // namespace gamenight::ui
