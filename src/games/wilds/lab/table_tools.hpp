#pragma once

#include "games/wilds/rules/edit.hpp"
#include "games/wilds/screens/common.hpp"
#include "games/wilds/screens/giant_picture.hpp"

namespace gamenight::wilds::screens {

/// The sheet on which a table of Wilds is edited. It takes a table and gives edits, and asks the rules about each.
class TableTools {
public:
    struct Showing {
        Table table;
        bool knows_order = false;  // of the decks and the face-down threats
        text::Names names{};
        std::string note{};
        std::vector<Button> buttons{};
        Callback close{};
    };

    TableTools(const Words& words, std::function<void(const Edit&)> submit)
        : words_(words), submit_(std::move(submit)) {}

    void draw(Canvas& canvas, Showing showing);

private:
    /// What a click on a space does.
    enum class Brush : std::uint8_t { figure, grow, shrink };

    const Table& table() const { return showing_.table; }
    Control control_for(std::string id, const Edit& edit, std::string tip = {}) const;
    void draw_stepper(Canvas& canvas, Rect row, const std::string& id, int value,
                      const std::function<Edit(int)>& set) const;

    void draw_board(Canvas& canvas, Rect area);
    Edit edit_at(Space space) const;
    void draw_climber(Canvas& canvas, Rect area);
    void draw_piles(Canvas& canvas, Rect area);
    void draw_card(Canvas& canvas, Rect row, Pile pile, std::size_t from_top);
    void draw_threats(Canvas& canvas, Rect area);
    void draw_threat(Canvas& canvas, Rect row, int place);

    const Words& words_;
    std::function<void(const Edit&)> submit_;
    Showing showing_;
    Seat seat_{};
    Brush brush_ = Brush::figure;
    std::size_t card_page_ = 0;
    std::size_t threat_page_ = 0;
    int previewed_ = 0;  // a place in the row of threats
};

}  // namespace gamenight::wilds::screens
