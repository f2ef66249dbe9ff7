// A screen is a flat list of nodes, back to front. Drawing, hit-testing, tooltips and the tests all read that list.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "platform/paths.hpp"
#include "ui/colour.hpp"
#include "ui/geometry.hpp"
#include "ui/key.hpp"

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

/// Whether a picture's name is the absolute path of a PNG, JPEG or SVG file, which is read again when it changes.
inline bool is_file_path(std::string_view name) {
    return platform::is_absolute(name);
}

struct Picture {
    std::string name;  // its path under assets/ without the ending, or a file's path
    Fit fit = Fit::contain;
    Colour tint = white;
    float radius = 0;
    std::optional<Rect> frame{};  // where the whole picture lies, when the node shows a part of it
    std::string slot{};           // when another picture takes this slot, the two cross-fade
    std::string variant{};        // shows the hidden SVG elements of this class, and hides those of "not-" and it
};

struct Line {
    std::vector<Point> points;  // from the corner of its node
    Colour colour = white;
    float width = 2;
};

enum class Face : std::uint8_t { regular, bold, italic, title };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 22;
    Colour colour = white;
    Face face = Face::regular;
    Align align = Align::left;
    bool from_top = false;  // otherwise it is centred between top and bottom
    bool is_exact = false;  // drawn just as wide as it was measured, so that a caret can be put in it
};

/// Text that has been broken into lines and shrunk to fit.
struct Label {
    TextStyle style;
    std::vector<std::string> lines;
    bool clipped = false;         // it did not fit even so
    char32_t missing = 0;         // a letter that the fonts lack, which shows as a question mark
    std::vector<float> widths{};  // of the lines, if the style is exact
};

using Callback = std::function<void()>;

/// How the focus can get to a control.
enum class Reach : std::uint8_t { tab, arrows, mouse };

/// A place between two letters of a field: in the text, and on the screen.
struct CaretStop {
    std::size_t at = 0;
    Point place;
};

/// An invisible area that answers the mouse and the keyboard. With no action it only shields what lies beneath it.
struct Control {
    std::string id;  // a stable path, such as `market/2`
    Callback action{};
    std::string refusal{};  // why it cannot be used now
    std::string tip{};
    std::string* text = nullptr;  // what typing edits while it has the focus
    Key key{};
    Reach reach = Reach::tab;
    bool preferred = false;  // the focus starts here
    /// It shows a secret or removes something, so a press on the heels of another is dropped.
    bool is_deliberate = false;
    /// It is for another person than the last control was, so it waits while the screen changes hands.
    bool follows_handover = false;

    // These work through the controls that lie on this one.
    std::function<void(int notches, Point at)> wheel{};  // away from the user is positive
    std::function<void(Point by)> drag{};

    std::string_view rule{};  // the id of the rule behind the refusal, if a game gave it

    std::ptrdiff_t most_letters = 20;  // that can be typed into `text`
    Callback typed{};                  // after each change of it
    std::vector<CaretStop> caret_stops{};
    Callback entered{};    // what Enter does in it, in place of leaving it
    std::string tab_to{};  // where Tab leads, if not to the next control

    bool enabled() const { return action && refusal.empty(); }
};

struct Node {
    Rect rect;
    std::variant<Panel, Picture, Label, Line, Control> look;
    std::optional<Rect> clip{};

    /// Null unless it is one.
    const Control* control() const { return std::get_if<Control>(&look); }

    Rect seen() const { return clip ? rect.shared_with(*clip) : rect; }

    /// Whether nothing under it can be made out in that area.
    bool hides(const Rect& area) const {
        constexpr int nearly_opaque = 200;
        if (!seen().inset(-1).encloses(area)) return false;
        if (const auto* panel = std::get_if<Panel>(&look)) return panel->fill.a >= nearly_opaque;
        const auto* picture = std::get_if<Picture>(&look);
        return picture != nullptr && picture->fit != Fit::contain && picture->tint.a >= nearly_opaque;
    }
};

using Nodes = std::vector<Node>;

}  // namespace gamenight::ui
