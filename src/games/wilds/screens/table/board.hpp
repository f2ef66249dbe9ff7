#pragma once

#include "games/wilds/screens/table/choreography.hpp"
#include "games/wilds/screens/table/holding_card.hpp"
#include "games/wilds/screens/table/lens.hpp"
#include "games/wilds/screens/table/ways.hpp"

namespace gamenight::wilds::screens {

/// The board in play: the giant's picture, with the threat's marks, the figures and a control on every space.
class Board {
public:
    Board(const TableView& table, WildsComposer& composer) : table_(table), composer_(composer) {}

    /// Starts a build: finds what is pointed at, and where the spaces lie in `window`.
    /// On a television the camera goes to the spaces in `attention`, or else follows the play.
    void place(Canvas& canvas, const Rect& window, const std::vector<std::string>& attention);

    const Grid& grid() const { return grid_; }
    const std::optional<PointedWays>& pointed_ways() const { return pointed_ways_; }

    /// Of the climber or the card that is pointed at, or null.
    const Reach* reach() const { return reach_; }
    /// Returns the control that the keyboard should go to, if the next choice is made here.
    std::optional<std::string> draw(Canvas& canvas, const Staging& staging, HoldingCard& card);

    /// These as icons, and the buttons for the route and the zoom.
    void draw_tools(Canvas& canvas, const Rect& rect, std::vector<Button> buttons);
    /// Only the keys of those.
    void add_tool_keys(Canvas& canvas, std::vector<Button> buttons);

private:
    std::vector<Button> with_own_tools(std::vector<Button> buttons);
    std::vector<Space> spaces_of_interest(const std::vector<std::string>& attention) const;
    void aim_camera(const std::vector<Space>& spaces);
    const Reach* pointed_reach(const Canvas& canvas) const;
    std::optional<std::string> draw_space_controls(Canvas& canvas);
    void draw_figures(Canvas& canvas, const FigureTravels& travels, HoldingCard& card) const;

    const TableView& table_;
    WildsComposer& composer_;
    BoardLens lens_;
    Rect window_;
    Grid grid_{};
    std::vector<Space> filmed_;
    std::optional<Space> pointed_space_;
    std::optional<PointedWays> pointed_ways_;
    const Reach* reach_ = nullptr;
};

}  // namespace gamenight::wilds::screens
