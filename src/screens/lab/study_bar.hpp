#pragma once

#include "screens/lab/workbench.hpp"

namespace gamenight::screens {

/// The row that says how far a study reaches, starts it, and shows its progress.
class StudyBar {
public:
    StudyBar(Workbench& bench, bool with_rival) : bench_(bench), with_rival_(with_rival) {}

    void draw(Canvas& canvas, Rect row);

    /// It has `changed` whenever the progress has.
    ui::Tick tick();

    /// The reports of a study that has ended, once: the climber's, and then the rival's.
    std::optional<std::vector<session::Report>> take() { return std::exchange(reports_, std::nullopt); }

private:
    std::string refusal() const;
    std::vector<Button> reach_buttons();

    Workbench& bench_;
    bool with_rival_;
    std::optional<session::StudyJob> job_;
    std::size_t done_ = 0;
    std::optional<std::vector<session::Report>> reports_;
};

}  // namespace gamenight::screens
