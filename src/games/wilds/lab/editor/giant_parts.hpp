// The parts of a giant's sheet. Each is given a `sketch`: the design's giant, as far as it can be read.
#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/lab/editor/step_form.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "shell/editor/form.hpp"
#include "ui/perspective.hpp"

namespace gamenight::wilds::screens {

/// Steppers that add and remove columns at the right and rows at the top.
void draw_map_size(Canvas& canvas, Rect& area, const Form& form, const Table& sketch);

/// Paints the holds that move together, and says where they go.
class LimbBrush {
public:
    explicit LimbBrush(Form& form) : form_(form) {}

    void draw_marks(Canvas& canvas, const Grid& grid, const Giant& giant) const;
    void draw_form(Canvas& canvas, Rect area);
    /// Adds the space to the chosen limb, or takes it off.
    void use(Space space);

private:
    JsonCursor limbs() const { return form_.edited().subject()["limbs"]; }
    std::size_t poses() const { return std::max<std::size_t>(1, limbs()[0]["shifts"].size()) + 1; }

    Form& form_;
    std::size_t limb_ = 0;  // one past the last for a new one
    std::size_t pose_ = 1;
};

/// Paints terrain, crystals, mushroom sites, limbs and passages.
class MapPainter {
public:
    explicit MapPainter(Form& form) : form_(form), limbs_(form) {}

    void draw(Canvas& canvas, Rect area, const Table& sketch);

private:
    enum class Tool : std::uint8_t { terrain, crystal, site, limb, passage, start, pursuer };

    void draw_spaces(Canvas& canvas, const Grid& grid, const Giant& giant);
    void draw_tools(Canvas& canvas, Rect& area, const Content& content);
    void draw_terrain_form(Canvas& canvas, Rect area, const Table& sketch);
    void draw_crystal_form(Canvas& canvas, Rect area);
    void use_tool(Space space);
    void use_passage_brush(Space space);
    void stroke(Space start);
    void fill(Space start);
    /// Null off the map.
    char* symbol_on(Space space) const;
    std::optional<JsonCursor> crystal_on(Space space) const;

    Form& form_;
    LimbBrush limbs_;
    Tool tool_ = Tool::terrain;
    char symbol_ = 'o';
    bool fills_ = false;
    std::size_t page_ = 0;
    std::optional<Space> pointed_;
    std::optional<Space> chosen_;                    // a crystal, or the first end of a passage
    std::optional<std::pair<Space, Space>> stroke_;  // where it began, and how far it has come
    std::map<Space, char> examples_;                 // the spaces that were painted one by one
};

/// Lays the grid on the giant's picture by its four corners, and straightens the picture to it.
class GridFitter {
public:
    explicit GridFitter(Form& form) : form_(form) {}

    void draw(Canvas& canvas, Rect area, const Table& sketch);

    /// A scene for a picture of this shape, with the grid in its middle.
    static Json scene_for(float aspect, const Giant& giant);

private:
    void draw_photo(Canvas& canvas, const Rect& area, const std::string& picture, const Giant& giant);
    void draw_handle(Canvas& canvas, const Rect& frame, std::size_t corner, const Giant& giant);
    void draw_corner_tools(Canvas& canvas, Rect& area, const Giant& giant);
    void move_corner(std::size_t corner, Point by);
    void straighten(const Giant& giant);

    Form& form_;
    Json art_;                // that the rest is about
    ui::Perspective grid_{};  // in shares of the picture, from A1 along the ground and round
    bool is_moved_ = false;
    std::size_t corner_ = 0;
    float zoom_ = 1;
    Point middle_{0.5F, 0.5F};  // of the view, in shares of the picture
    BackgroundTask straightening_{form_.edited().background()};
};

/// The threats: their sides, marks and steps.
class ThreatForms {
public:
    explicit ThreatForms(Form& form) : form_(form) {}

    void draw(Canvas& canvas, Rect area, const Table& sketch);

private:
    JsonCursor chosen() const { return form_.edited().subject()["threats"][chosen_]; }
    Callback copying_menu();
    void draw_mark_choice(Canvas& canvas, const Rect& row, const JsonCursor& side);
    void draw_area(Canvas& canvas, Rect area, const JsonCursor& rows) const;
    void draw_fixed_area(Canvas& canvas, const Rect& area, const JsonCursor& spaces, const Table& sketch) const;
    void draw_card(Canvas& canvas, const Rect& rect) const;

    Form& form_;
    std::size_t chosen_ = 0;
    bool is_enraged_ = false;
};

}  // namespace gamenight::wilds::screens
