#include "games/wilds/lab/editor/design_list.hpp"
#include "games/wilds/lab/editor/printout.hpp"
#include "games/wilds/lab/editor/sheets.hpp"
#include "games/wilds/lab/pages.hpp"

namespace gamenight::wilds::screens {
namespace {

std::unique_ptr<DesignSheet> make_design_sheet(Form& form) {
    switch (kind_of(form.edited().design())) {
        case DesignKind::giant: return make_giant_sheet(form);
        case DesignKind::mutation: return make_mutation_sheet(form);
        case DesignKind::box: return make_box_sheet(form);
        default: return make_deck_sheet(form);
    }
}

/// The library, or the design that has been opened from it.
class EditPage : public LabPage {
public:
    explicit EditPage(Workbench& bench)
        : bench_(bench), library_(bench.app, [this](storage::Design design, const std::string& former) {
              open(std::move(design), former);
          }) {}

    bool shows_choices() const override { return false; }

    void build(Canvas& canvas, Rect area) override {
        canvas.panel(area, dark_panel);
        is_open() ? editor_->build(canvas, area.inset(16)) : library_.draw(canvas, area.inset(16));
    }

    ui::Tick tick(ui::Time now) override { return is_open() ? editor_->tick(now) : ui::Tick(); }

    bool step_back() override {
        if (!is_open()) return false;
        editor_->step_back();
        return true;
    }

    bool lets_go() override { return !is_open() || editor_->lets_go(); }

    bool take_picture(const std::filesystem::path& file) override {
        if (!is_open()) library_.start_giant();
        if (is_open()) editor_->take_picture(file);
        return true;
    }

private:
    bool is_open() {
        if (editor_ && editor_->is_closed()) editor_.reset();
        return editor_.has_value();
    }

    void open(storage::Design design, const std::string& former) {
        bench_.choose(design, former);
        editor_.emplace(bench_.app, std::move(design), make_design_sheet,
                        [&app = bench_.app](const storage::Design& printed, bool saves_ink) {
                            const std::string box = kind_of(printed) == DesignKind::box ? printed.id : "";
                            return printout_of(app.library().content(Wilds::id, box), printed, saves_ink, app.words());
                        });
    }

    Workbench& bench_;
    DesignLibrary library_;
    std::optional<DesignEditor> editor_;
};

}  // namespace

std::unique_ptr<LabPage> make_edit_page(Workbench& bench) {
    return std::make_unique<EditPage>(bench);
}

}  // namespace gamenight::wilds::screens
