#pragma once

#include "games/wilds/lab/workbench.hpp"
#include "games/wilds/screens/book.hpp"
#include "games/wilds/screens/mutation_sheet.hpp"
#include "games/wilds/screens/picker.hpp"

namespace gamenight::wilds::screens {

/// The lab's side panel: the climber, the partner, the giant, the difficulty and the seed.
class LabChoices {
public:
    explicit LabChoices(Workbench& bench) : bench_(bench) {}

    void draw(Canvas& canvas, Rect area);
    void draw_overlay(Canvas& canvas);

    /// Closes the overlay. Returns false if there was none.
    bool step_back();

private:
    void draw_climber(Canvas& canvas, const Rect& rect, const std::string& id, ClimberIds& climber);
    void draw_company(Canvas& canvas, Rect area);
    void draw_giant_choice(Canvas& canvas, Rect area);
    void draw_difficulty(Canvas& canvas, const Rect& area);
    void draw_seed(Canvas& canvas, Rect row);
    void follow_book();

    Workbench& bench_;
    ClimberPicker picker_;
    ClimberIds* picking_ = nullptr;
    GiantBook book_;
    MutationSheet mutations_;
    std::optional<GiantId> book_open_at_;
    std::size_t box_page_ = 0;
};

}  // namespace gamenight::wilds::screens
