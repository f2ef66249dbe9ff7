#pragma once

#include <map>

#include "games/kilta/rules/editing.hpp"
#include "games/kilta/rules/view.hpp"
#include "games/kilta/screens/story.hpp"

namespace gamenight::kilta::screens {

/// The sandbox's editor: every card of the game lies face up, to be picked up and put anywhere. It takes the whole
/// state and gives edits.
class KiltaSandbox {
public:
    using Submit = std::function<void(const Edit&)>;

    KiltaSandbox(const Words& words, Submit submit) : words_(words), submit_(std::move(submit)) {}

    /// `buttons` stand at the top right.
    void build(Canvas& canvas, const State& state, const Merchants& merchants, std::vector<Button> buttons);

    /// For a step that is left to the players in a real game, whose hidden cards stay face down.
    void build(Canvas& canvas, const View& view, const Merchants& merchants, std::vector<Button> buttons);
    /// Lets go of the card that has been picked up. Returns false if there was none.
    bool let_go() { return std::exchange(held_, std::nullopt).has_value(); }

private:
    /// Makes the edit, or says why it cannot be made.
    Control control_for(std::string id, const Edit& edit) const;

    void draw(Canvas& canvas, const Table& state, const Merchants& merchants, std::vector<Button> buttons);
    void draw_counters(Canvas& canvas, Rect rect);
    void draw_box(Canvas& canvas, Rect rect);
    void draw_market(Canvas& canvas, Rect rect);
    void draw_player(Canvas& canvas, Rect rect, const Merchants& merchants);
    void draw_stall(Canvas& canvas, Rect row);
    void draw_side(Canvas& canvas, Rect rect);

    /// Cuts the place's name, and the button that empties it, off `row`.
    void draw_label(Canvas& canvas, Rect& row, Place place, std::size_t count);
    void draw_pile(Canvas& canvas, Rect row, Place place);

    /// `pick` is the edit that the card would start, still without its goal.
    void draw_loose_card(Canvas& canvas, const Rect& rect, std::string id, const MoveCard& pick);
    void draw_cards(Canvas& canvas, const std::vector<Rect>& places, Spot spot, std::size_t first = 0);

    /// While a card is held, makes `rect` take it.
    void draw_target(Canvas& canvas, const Rect& rect, Spot spot);

    Table state_;  // as it is shown
    State trial_;  // what edits are tried on
    bool is_by_hand_ = false;
    std::vector<SetId> own_sets_;
    std::size_t counter_page_ = 0;
    const Words& words_;
    Submit submit_;
    Seat seat_{};  // whose cards are shown
    std::optional<MoveCard> held_;
    CardId zoomed_ = no_card;
    std::map<Zone, std::size_t> pages_;
};

}  // namespace gamenight::kilta::screens
