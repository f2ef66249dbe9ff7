#include "games/wilds/lab/lab.hpp"

#include "games/wilds/lab/choices.hpp"
#include "games/wilds/lab/pages.hpp"
#include "platform/paths.hpp"
#include "shell/app_buttons.hpp"
#include "shell/editor/design_editor.hpp"
#include "storage/pack_watch.hpp"

namespace gamenight::wilds::screens {
namespace {

struct LabTab {
    std::string_view id;  // also the end of its label's key
    std::string_view icon;
    std::unique_ptr<LabPage> (*make)(Workbench&);
};

constexpr auto lab_tabs = std::to_array<LabTab>({
    {"climb", "climb", make_climb_page},
    {"report", "bot", make_report_page},
    {"improve", "flask", make_improve_page},
    {"compare", "scales", make_compare_page},
    {"edit", "pencil", make_edit_page},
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
        if (shows_broken_packs_)
            draw_message(canvas, {tell_of_broken_packs()}, [this] { shows_broken_packs_ = false; });
    }

    /// It holds the content by ids and shared boxes, so it can stay open when the library changes.
    play::SharedContent content_in_play() const override { return bench_.box(); }

    void back() override {
        if (!std::exchange(shows_broken_packs_, false) && !choices_.step_back() && !page().step_back()) leave();
    }

    bool take_dropped(const std::filesystem::path& file) override {
        return take_as_picture(bench_.app, file, [&] {
            choices_.step_back();
            turn_to_first([&](LabPage& each) { return each.take_picture(file); });
        });
    }

    ui::Tick tick(ui::Time now) override {
        ui::Tick all = watch_packs(now);
        for (const auto& each : pages_) all.merge(each->tick(now));
        return all;
    }

private:
    LabPage& page() { return *pages_[shown_]; }

    /// Returns whether there was such a page.
    bool turn_to_first(const std::function<bool(LabPage&)>& is_wanted) {
        const auto found = std::ranges::find_if(pages_, [&](const auto& each) { return is_wanted(*each); });
        if (found != pages_.end()) shown_ = static_cast<std::size_t>(found - pages_.begin());
        return found != pages_.end();
    }

    void leave() {
        if (!turn_to_first([](LabPage& each) { return !each.lets_go(); })) bench_.app.go_back();
    }

    ui::Tick watch_packs(ui::Time now) {
        constexpr ui::Time between_looks{500};
        if (now < next_look_) return {.again_in = next_look_ - now};
        next_look_ = now + between_looks;
        const std::vector<storage::BrokenPack> known = watch_.broken();
        std::optional<play::ContentLibrary> changed = watch_.look(bench_.app.library(), bench_.app.pack_folder());
        if (!changed) return {.again_in = between_looks};
        bench_.app.change_library(std::move(*changed));
        if (watch_.broken() != known) shows_broken_packs_ = !watch_.broken().empty();
        return {.changed = true, .again_in = between_looks};
    }

    std::string tell_of_broken_packs() const {
        const storage::BrokenPack& pack = watch_.broken().front();
        return bench_.words()(pack.has_good_version ? "editor.pack-kept" : "editor.pack-left-out",
                              {{"file", platform::to_utf8(pack.file.filename())},
                               {"cause", first_faults(InputError(pack.faults).what(), bench_.words())}});
    }

    void draw_header(Canvas& canvas, Rect rect) {
        const Words& words = bench_.words();
        canvas.panel(rect, dark_panel);
        rect = rect.inset(12);
        Rect corner = rect.cut_left(388, gap);
        ui::button(
            canvas, corner.cut_left(60, gap),
            {.control = {.id = "back", .action = [this] { leave(); }, .tip = words("game.leave")}, .icon = "left"});
        canvas.text(corner, words("lab.title"), title(text_size::headline, parchment));
        ui::button(canvas, rect.cut_right(170, 2 * gap), language_button(bench_.app));
        if (!watch_.broken().empty()) {
            ui::button(canvas, rect.cut_right(60, gap),
                       {.control = {.id = "lab/broken-packs",
                                    .action = [this] { shows_broken_packs_ = true; },
                                    .tip = words("editor.broken-packs")},
                        .icon = "warning",
                        .tone = Tone::lit});
        }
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
    storage::PackWatch watch_;
    ui::Time next_look_{};
    bool shows_broken_packs_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_lab(App& app) {
    return std::make_unique<Lab>(app);
}

}  // namespace gamenight::wilds::screens
