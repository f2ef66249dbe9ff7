#include "screens/lab/lab.hpp"

#include "screens/lab/choices.hpp"
#include "screens/lab/pages.hpp"

namespace gamenight::screens {
namespace {

struct LabTab {
    std::string_view id;  // also the end of its label's key
    std::string_view icon;
    std::unique_ptr<LabPage> (*make)(Workbench&);
};

constexpr auto lab_tabs = std::to_array<LabTab>({
    {"climb", "climb", make_climb_page},
    {"report", "bot", make_report_page},
    {"compare", "scales", make_compare_page},
});

class Lab : public Screen {
public:
    explicit Lab(App& app) : bench_(app), choices_(bench_) {
        for (const LabTab& tab : lab_tabs) pages_.push_back(tab.make(bench_));
    }

    void build(Canvas& canvas) override {
        canvas.picture(canvas.bounds(), {canvas.art("title", ""), Fit::cover, rgb(0x6f6878)});
        Rect area = table_area(canvas).inset(16);
        draw_header(canvas, area.cut_top(84, gap));
        if (page().shows_choices()) choices_.draw(canvas, area.cut_left(400, gap));
        page().build(canvas, area);
        choices_.draw_overlay(canvas);
    }

    /// It holds the content by ids and shared boxes, so it can stay open when the shelf changes.
    std::optional<session::AnyBox> box_in_play() const override { return bench_.box(); }

    void back() override {
        if (!choices_.step_back() && !page().step_back()) bench_.app.go_back();
    }

    ui::Tick tick(ui::Time now) override {
        ui::Tick all;
        for (const auto& each : pages_) {
            const ui::Tick own = each->tick(now);
            all.changed = all.changed || own.changed;
            if (own.again_in) all.again_in = std::min(*own.again_in, all.again_in.value_or(ui::Time::max()));
        }
        return all;
    }

private:
    LabPage& page() { return *pages_[shown_]; }

    void draw_header(Canvas& canvas, Rect rect) {
        const Words& words = bench_.words();
        canvas.panel(rect, dark_panel);
        rect = rect.inset(12);
        Rect corner = rect.cut_left(388, gap);
        ui::button(canvas, corner.cut_left(60, gap),
                   {.control = {.id = "back", .action = [this] { bench_.app.go_back(); }, .tip = words("game.leave")},
                    .icon = "left"});
        canvas.text(corner, words("lab.title"), title(42, parchment));
        ui::button(canvas, rect.cut_right(170, 2 * gap), language_button(bench_.app));
        std::vector<Button> tabs;
        for (std::size_t at = 0; at < lab_tabs.size(); ++at) {
            const std::string id(lab_tabs[at].id);
            tabs.push_back({{path("lab", id), [this, at] { shown_ = at; }},
                            words("lab.tab." + id),
                            std::string(lab_tabs[at].icon),
                            chosen_if(at == shown_)});
        }
        ui::button_row(canvas, rect, std::move(tabs));
    }

    Workbench bench_;
    LabChoices choices_;
    std::vector<std::unique_ptr<LabPage>> pages_;
    std::size_t shown_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_lab(App& app) {
    return std::make_unique<Lab>(app);
}

}  // namespace gamenight::screens
