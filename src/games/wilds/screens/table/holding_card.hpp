#pragma once

#include "games/wilds/composer/holdings.hpp"
#include "games/wilds/screens/pieces.hpp"

namespace gamenight::wilds::screens {

/// What a climber holds shows as a card when pointed at. A click keeps it open, with a button for each of its uses.
class HoldingCard {
public:
    HoldingCard(const TableView& table, WildsComposer& composer) : table_(table), composer_(composer) {}

    /// Starts a build. The card keeps off the board, unless it is a figure's.
    void begin(const Rect& board);

    void add_control(Canvas& canvas, const Rect& rect, Control control, const Holding& holding);
    void draw(Canvas& canvas, const std::function<Callback(Seat)>& open_sheet);

    bool is_open() const { return opened_.has_value(); }
    std::optional<Holding> opened() const { return opened_ ? std::optional(opened_->holding) : std::nullopt; }

    /// The one that is open, or else the one that is pointed at.
    std::optional<Holding> shown() const { return opened_ || !pointed_ ? opened() : pointed_->holding; }

    /// Returns whether it was open.
    bool close() { return std::exchange(opened_, std::nullopt).has_value(); }

private:
    struct Anchored {
        Holding holding;
        Rect anchor;
    };

    const TableView& table_;
    WildsComposer& composer_;
    Rect board_;
    std::optional<Anchored> opened_;
    std::optional<Anchored> pointed_;
    bool is_aimed_ = false;
    bool is_new_ = false;  // since the last build
};

}  // namespace gamenight::wilds::screens
