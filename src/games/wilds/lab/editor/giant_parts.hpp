// The parts of a giant's sheet. Each is given a `sketch`: the design's giant, as far as it can be read.
#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/lab/editor/step_form.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "shell/editor/form.hpp"

namespace gamenight::wilds::screens {

/// Steppers that add and remove columns at the right and rows at the top.
void draw_map_size(Canvas& canvas, Rect& area, const Form& form, const Table& sketch);

/// Paints terrain, crystals and mushroom sites.
class MapPainter {
public:
    explicit MapPainter(Form& form) : form_(form) {}

    void draw(Canvas& canvas, Rect area, const Table& sketch);

private:
    enum class Tool : std::uint8_t { terrain, crystal, site };

    void draw_spaces(Canvas& canvas, const Grid& grid, const Giant& giant);
    void draw_tools(Canvas& canvas, Rect& area, const Content& content);
    void draw_crystal_form(Canvas& canvas, Rect area);
    void use_tool(Space space);
    void paint(Space space);
    std::optional<JsonCursor> crystal_on(Space space) const;

    Form& form_;
    Tool tool_ = Tool::terrain;
    char symbol_ = 'o';
    std::size_t page_ = 0;
    std::optional<Space> pointed_;
    std::optional<Space> crystal_;
};

/// Lays the grid on the giant's picture.
class GridFitter {
public:
    explicit GridFitter(Form& form) : form_(form) {}

    void draw(Canvas& canvas, Rect area, const Table& sketch);

    /// A scene for a picture of this shape, with the grid in its middle.
    static Json scene_for(float aspect, const Giant& giant);

private:
    static void draw_handle(Canvas& canvas, const Grid& grid, Space space, const std::string& id,
                            std::function<void(Point)> drag);
    void nudge(std::string_view key, float by, const NumberRange& range);

    Form& form_;
    std::map<std::string_view, float> fractions_;  // that dragging has left over, since a scene has whole numbers
};

/// The threats: their sides, marks and steps.
class ThreatForms {
public:
    explicit ThreatForms(Form& form) : form_(form) {}

    void draw(Canvas& canvas, Rect area, const Table& sketch);

private:
    JsonCursor chosen() const { return form_.edited().subject()["threats"][chosen_]; }
    void draw_mark_choice(Canvas& canvas, const Rect& row, const JsonCursor& side);
    void draw_area(Canvas& canvas, Rect area, const JsonCursor& rows) const;
    void draw_fixed_area(Canvas& canvas, const Rect& area, const JsonCursor& spaces, const Table& sketch) const;
    void draw_card(Canvas& canvas, const Rect& rect) const;

    Form& form_;
    std::size_t chosen_ = 0;
    bool is_enraged_ = false;
};

}  // namespace gamenight::wilds::screens
