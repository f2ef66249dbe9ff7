#pragma once

#include "games/wilds/lab/workbench.hpp"

namespace gamenight::wilds::screens {

/// The row that says how far a study reaches, starts it, and shows its progress.
class StudyBar {
public:
    StudyBar(Workbench& bench, bool with_rival) : bench_(bench), with_rival_(with_rival) {}

    void draw(Canvas& canvas, Rect row);

    /// It has `changed` whenever the progress has.
    ui::Tick tick();

    /// The reports of a study that has ended, once: the climber's, and then the rival's.
    std::optional<std::vector<Report>> take() { return std::exchange(reports_, std::nullopt); }

private:
    std::string refusal() const;
    std::vector<Button> reach_buttons();

    Workbench& bench_;
    bool with_rival_;
    std::optional<StudyJob> job_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    std::optional<std::vector<Report>> reports_;
};

}  // namespace gamenight::wilds::screens
