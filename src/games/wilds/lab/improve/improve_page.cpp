#include "games/wilds/lab/improve/parts.hpp"

namespace gamenight::wilds::screens {
namespace {

struct Method {
    std::string_view id;  // also the end of its label's key
    std::unique_ptr<LabPage> (*make)(Workbench&);
};

constexpr auto methods = std::to_array<Method>({{"worth", make_worth_page},
                                                {"help", make_help_page},
                                                {"sweep", make_sweep_page},
                                                {"classes", make_classes_page},
                                                {"mutations", make_mutations_page},
                                                {"versions", make_versions_page}});

class ImprovePage : public LabPage {
public:
    explicit ImprovePage(Workbench& bench) : bench_(bench) {
        for (const Method& method : methods) pages_.push_back(method.make(bench));
    }

    void build(Canvas& canvas, Rect area) override {
        canvas.panel(area, dark_panel);
        area = area.inset(18, 16);
        std::vector<Button> tabs;
        for (std::size_t at = 0; at < methods.size(); ++at) {
            const std::string id(methods[at].id);
            tabs.push_back({.control = {path("improve", id), [this, at] { shown_ = at; }},
                            .label = bench_.words()("lab.improve." + id),
                            .tone = chosen_if(at == shown_)});
        }
        ui::fitted_button_row(canvas, area.cut_top(54, 12), std::move(tabs));
        canvas.panel(area.cut_top(2, 12), {.fill = edge});
        pages_[shown_]->build(canvas, area);
    }

    ui::Tick tick(ui::Time now) override {
        ui::Tick all;
        for (const auto& page : pages_) all.merge(page->tick(now));
        return all;
    }

private:
    Workbench& bench_;
    std::vector<std::unique_ptr<LabPage>> pages_;
    std::size_t shown_ = 0;
};

}  // namespace

std::unique_ptr<LabPage> make_improve_page(Workbench& bench) {
    return std::make_unique<ImprovePage>(bench);
}

}  // namespace gamenight::wilds::screens
