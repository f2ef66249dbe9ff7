#pragma once

#include "games/wilds/lab/workbench.hpp"

namespace gamenight::wilds::screens {

/// One tab of the lab. It is drawn last, so a dialog of its own lies over everything.
class LabPage {
public:
    LabPage() = default;
    LabPage(const LabPage&) = delete;
    LabPage& operator=(const LabPage&) = delete;
    virtual ~LabPage() = default;

    virtual void build(Canvas& canvas, Rect area) = 0;

    /// Whether the choice of climber, giant and seed stands beside it. Without it, the page has the whole width.
    virtual bool shows_choices() const { return true; }

    /// Closes what is open on the page. Returns false if nothing was.
    virtual bool step_back() { return false; }

    /// Returns false, and asks about it on the page, if leaving the lab would lose some work.
    virtual bool lets_go() { return true; }

    /// Returns whether the page has a use for a dropped picture.
    virtual bool take_picture(const std::filesystem::path& /*file*/) { return false; }

    /// Every page gets this, shown or not.
    virtual ui::Tick tick(ui::Time /*now*/) { return {}; }
};

std::unique_ptr<LabPage> make_climb_page(Workbench& bench);
std::unique_ptr<LabPage> make_report_page(Workbench& bench);
std::unique_ptr<LabPage> make_improve_page(Workbench& bench);
std::unique_ptr<LabPage> make_compare_page(Workbench& bench);
std::unique_ptr<LabPage> make_edit_page(Workbench& bench);

}  // namespace gamenight::wilds::screens
