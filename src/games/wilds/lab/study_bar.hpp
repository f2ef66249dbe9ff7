#pragma once

#include "games/wilds/lab/workbench.hpp"

namespace gamenight::wilds::screens {

/// The row that says how far a study reaches, starts it, and shows its progress. It keeps the reports.
class StudyBar {
public:
    explicit StudyBar(Workbench& bench) : bench_(bench) {}

    /// `start` is the action of its button, unless there is a `refusal`.
    void draw(Canvas& canvas, Rect row, std::string_view phrase, Callback start, const std::string& refusal = {});

    /// Drops the reports so far.
    void start(std::vector<Trial> trials, const Conditions& conditions);
    void clear();

    /// It has `changed` whenever the reports have.
    ui::Tick tick();

    bool is_running() const { return experiment_.has_value(); }
    /// They grow while it runs, and a cancelled study keeps what it had.
    const std::vector<Report>& reports() const { return reports_; }
    std::string name_of(const Report& report) const { return trials_[report.trial].name(bench_.words()); }
    /// Whether the party or the content has changed since the start.
    bool is_out_of_date() const;

private:
    std::vector<Button> reach_buttons();

    Workbench& bench_;
    std::optional<Experiment> experiment_;
    std::vector<Trial> trials_;
    std::vector<Report> reports_;
    std::size_t games_ = 0;
    play::SharedContent box_;  // as it was at the start
    ClimberIds climber_;
    std::optional<ClimberIds> partner_;
    std::vector<std::string> mutations_;
};

}  // namespace gamenight::wilds::screens
