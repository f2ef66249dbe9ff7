// The pages under "Improve". Each plays several trials on the same seeds, of which the first is the climber as it is.
#pragma once

#include "games/wilds/lab/pages.hpp"
#include "games/wilds/lab/study_bar.hpp"

namespace gamenight::wilds::screens {

std::unique_ptr<LabPage> make_worth_page(Workbench& bench);
std::unique_ptr<LabPage> make_help_page(Workbench& bench);
std::unique_ptr<LabPage> make_sweep_page(Workbench& bench);
std::unique_ptr<LabPage> make_classes_page(Workbench& bench);
std::unique_ptr<LabPage> make_mutations_page(Workbench& bench);
std::unique_ptr<LabPage> make_versions_page(Workbench& bench);

struct PairedRow {
    std::string id;
    std::string name;
    std::string note{};
    std::optional<sim::Pairs> pairs{};
    std::vector<Button> buttons{};
};

/// Each row's difference with its interval, on one scale.
void draw_paired_rows(Canvas& canvas, const Rect& area, std::vector<PairedRow> rows, std::size_t& page,
                      const Words& words);

/// A sentence on a light ground.
void draw_conclusion(Canvas& canvas, const Rect& rect, const std::string& text);

/// Stores the tweak in the user's design, or in a new copy of what it changes, and drops the reports that led to it.
Button apply_button(Workbench& bench, StudyBar& bar, std::string id, Tweak tweak);

}  // namespace gamenight::wilds::screens
