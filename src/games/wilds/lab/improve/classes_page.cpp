#include "games/wilds/lab/improve/parts.hpp"
#include "games/wilds/lab/parts.hpp"
#include "shell/fitted_text.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The chosen character in every class, by giant.
class ClassesPage : public LabPage {
public:
    explicit ClassesPage(Workbench& bench) : bench_(bench), bar_(bench) {}

    ui::Tick tick(ui::Time /*now*/) override { return bar_.tick(); }

    void build(Canvas& canvas, Rect area) override {
        constexpr std::size_t a_page = 12;

        constexpr float names = 220;
        bar_.draw(canvas, area.cut_top(60, gap), "lab.study.start", [this] { start(); });
        const std::vector<Report>& reports = bar_.reports();
        if (reports.empty()) return draw_notice(canvas, area, "deck", words()("lab.classes.about"));
        std::vector<std::optional<GiantId>> giants;
        for (const Course& course : reports[0].request.courses) {
            if (std::ranges::count(giants, course.giant) == 0) giants.emplace_back(course.giant);
        }
        Rect footer = area.cut_bottom(46, 8);
        const auto [top, bottom] =
            ui::pager(canvas, footer.cut_left(names), "classes/page", class_page_, reports.size(), a_page, parchment);
        const auto [left, right] =
            ui::pager(canvas, footer.cut_right(names), "classes/giants", giant_page_, giants.size(), a_page, parchment);
        canvas.text(footer, words()("lab.classes.pick"), plain(text_size::body, mist, Align::centre));
        giants = {giants.begin() + static_cast<std::ptrdiff_t>(left),
                  giants.begin() + static_cast<std::ptrdiff_t>(right)};
        giants.emplace_back();

        Rect header = area.cut_top(56, 4);
        header.cut_left(names, 6);
        const std::vector<Rect> columns = header.columns(giants.size(), 5);
        const Content& content = reports[0].request.content();
        for (std::size_t at = 0; at < giants.size(); ++at)
            draw_elided(canvas, columns[at],
                        giants[at] ? words()(content.giants[*giants[at]].name) : words()("lab.study.all"),
                        strong(text_size::small, mist, Align::centre));
        for (std::size_t at = top; at < bottom; ++at) {
            Rect row = area.rows(std::clamp<std::size_t>(reports.size(), 8, a_page), 5)[at - top];
            const Class& climber_class = content.classes[reports[at].request.party[0].climber_class];
            draw_name(canvas, row.cut_left(names, 6), words()(climber_class.name), title(text_size::lead, parchment));
            for (std::size_t column = 0; column < giants.size(); ++column)
                draw_cell(canvas, {columns[column].x, row.y, columns[column].w, row.h}, reports[at], climber_class.id,
                          giants[column]);
        }
    }

private:
    const Words& words() const { return bench_.words(); }

    void start() {
        std::vector<Trial> trials;
        for (const Class& each : bench_.content().classes) {
            trials.push_back(bench_.trial());
            trials.back().climber.climber_class = each.id;
        }
        bar_.start(std::move(trials), bench_.conditions());
    }

    void draw_cell(Canvas& canvas, const Rect& rect, const Report& report, const std::string& climber_class,
                   std::optional<GiantId> giant) {
        const Runs runs = report.study.runs_in({.giant = giant});
        if (runs.empty()) return canvas.panel(rect, {.fill = well.fill, .radius = 8});
        const std::string id = giant ? report.request.content().giants[*giant].id : "";
        const Callback choose = [this, climber_class, id] {
            bench_.climber.climber_class = climber_class;
            if (!id.empty()) bench_.giant = id;
        };
        const bool is_chosen = climber_class == bench_.climber.climber_class && id == bench_.giant;
        draw_rate_cell(canvas, rect, {path(path("classes", climber_class), giant ? id : "all"), choose},
                       cell_for(win_rate_of(runs), words()), is_chosen);
    }

    Workbench& bench_;
    StudyBar bar_;
    std::size_t class_page_ = 0;
    std::size_t giant_page_ = 0;
};

}  // namespace

std::unique_ptr<LabPage> make_classes_page(Workbench& bench) {
    return std::make_unique<ClassesPage>(bench);
}

}  // namespace gamenight::wilds::screens
