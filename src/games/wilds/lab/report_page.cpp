#include "games/wilds/lab/course_grid.hpp"
#include "games/wilds/lab/findings.hpp"
#include "games/wilds/lab/pages.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/lab/study_bar.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

/// A thousand climbs, and what came of them.
class ReportPage : public LabPage {
public:
    explicit ReportPage(Workbench& bench) : bench_(bench), bar_(bench, false) {}

    ui::Tick tick(ui::Time /*now*/) override {
        const ui::Tick tick = bar_.tick();
        if (auto reports = bar_.take()) {
            report_ = std::move(reports->front());
            findings_.clear();
            grid_ = {};
            page_ = 0;
            if (detail_ == Detail::skipped) detail_ = Detail::endings;
        }
        return tick;
    }

    void build(Canvas& canvas, Rect area) override {
        canvas.panel(area, dark_panel);
        area = area.inset(18, 16);
        bar_.draw(canvas, area.cut_top(60, gap));
        canvas.panel(area.cut_top(2, gap), {.fill = edge});
        if (!report_) return draw_notice(canvas, area, "bot", words()("lab.study.about"));
        draw_headline(canvas, area.cut_top(104, gap));
        grid_.draw(canvas, area.cut_left(area.w * 0.48F, 28), report_->request, words(),
                   [this](const Slice& slice) { return cell_of(slice); });
        draw_detail(canvas, area);
    }

private:
    enum class Detail : std::uint8_t { endings, cards, heat, runs, skipped };

    const Words& words() const { return bench_.words(); }
    const Content& content() const { return report_->request.content(); }
    std::string percent(double share) const {
        return words()("lab.percent", {{"rate", text::percent(words(), share, 0)}});
    }

    /// Adding them up is too slow to do for every cell in every build.
    const Findings& findings_of(const Slice& slice) {
        if (!findings_.contains(slice)) findings_.emplace(slice, report_->study.findings(slice));
        return findings_.at(slice);
    }
    const Findings& findings() { return findings_of(grid_.slice()); }

    std::string summary_of(const Findings& found) const {
        return words()("lab.study.summary", {{"won", static_cast<int>(found.team.wins)},
                                             {"n", static_cast<int>(found.lengths.games)},
                                             {"low", text::percent(words(), found.interval().low, 0)},
                                             {"high", text::percent(words(), found.interval().high, 0)},
                                             {"turns", text::decimal(words(), found.lengths.mean_turns(), 1)}});
    }

    std::optional<CourseGrid::Cell> cell_of(const Slice& slice) {
        const Findings& found = findings_of(slice);
        if (found.lengths.games == 0) return std::nullopt;
        const auto rate = static_cast<float>(found.win_rate());
        const Colour even = rgb(0x5d5468);
        const auto [low, high] = found.interval();
        return {{percent(rate), text::percent(words(), low, 0) + "–" + text::percent(words(), high, 0),
                 rate < 0.5F ? rgb(0x8f3530).towards(even, 2 * rate) : even.towards(rgb(0x24714f), 2 * rate - 1),
                 summary_of(found)}};
    }

    bool is_out_of_date() const {
        const auto is_same = [](Role a, Role b) {
            return a.character == b.character && a.climber_class == b.climber_class;
        };
        return report_->request.box != bench_.box() ||
               !std::ranges::equal(report_->request.party, bench_.party(content(), bench_.climber), is_same);
    }

    void draw_headline(Canvas& canvas, Rect row) {
        canvas.panel(row, well);
        row = row.inset(16, 8);
        draw_climber_badge(canvas, row.cut_left(330, gap), content(), report_->request.party[0], words());
        canvas.text(row.cut_left(190, 20), percent(findings().win_rate()),
                    strong(text_size::display, parchment, Align::centre));
        Rect heading = row.cut_top(38);
        if (is_out_of_date())
            draw_name(canvas, heading.cut_right(330, gap), words()("lab.study.out-of-date"),
                      strong(text_size::body, pale_warning, Align::right));
        draw_name(canvas, heading, name_of(grid_.slice(), report_->request, words()),
                  title(text_size::heading, parchment));
        canvas.text(row, summary_of(findings()), plain(text_size::body, mist));
    }

    Button detail_button(Detail detail, const std::string& id) {
        const auto show = [this, detail] {
            detail_ = detail;
            page_ = 0;
        };
        return {.control = {path("detail", id), show},
                .label = words()("lab.detail." + id),
                .tone = chosen_if(detail_ == detail)};
    }

    void draw_detail(Canvas& canvas, Rect area) {
        std::vector tabs{detail_button(Detail::endings, "endings"), detail_button(Detail::cards, "cards"),
                         detail_button(Detail::heat, "heat"), detail_button(Detail::runs, "runs")};
        if (!findings_of({}).skipped.empty()) {
            tabs.push_back(detail_button(Detail::skipped, "skipped"));
            if (detail_ != Detail::skipped) tabs.back().tone = Tone::lit;
        }
        ui::button_row(canvas, area.cut_top(50, 12), std::move(tabs), 6);
        switch (detail_) {
            case Detail::endings:
                draw_turns(canvas, area.cut_top(area.h * 0.42F, gap), findings(), words());
                return draw_defeats(canvas, area, findings(), page_, words());
            case Detail::cards: return draw_card_use(canvas, area, content(), findings(), page_, words());
            case Detail::heat: return draw_heat_maps(canvas, area);
            case Detail::runs: return draw_runs(canvas, area);
            case Detail::skipped: return draw_skipped(canvas, area, findings(), page_, words());
        }
    }

    void draw_heat_maps(Canvas& canvas, Rect area) {
        const auto& maps = findings().heat;
        Rect footer = area.cut_bottom(46, 8);
        Rect caption = area.cut_top(42, 8);
        const std::size_t shown =
            ui::pager(canvas, caption.cut_right(190, gap), "heat/page", page_, maps.size(), 1, parchment).first;
        const auto& [giant, map] = *std::next(maps.begin(), static_cast<std::ptrdiff_t>(shown));
        canvas.text(caption.cut_right(250, gap), words()("lab.heat.legend"),
                    plain(text_size::small, mist, Align::right));
        draw_name(canvas, caption, words()(content().giants[giant].name), title(text_size::lead, parchment));
        draw_heat(canvas, area, content(), giant, map, heat_kind_, words());
        std::vector<Button> kinds;
        kinds.reserve(heat_kinds.size());
        for (const auto& kind : heat_kinds) {
            kinds.push_back({.control = {path("heat/kind", kind.word), [this, kind] { heat_kind_ = kind.value; }},
                             .label = words()("lab.heat." + std::string(kind.word)),
                             .tone = chosen_if(heat_kind_ == kind.value)});
        }
        ui::button_row(canvas, footer, std::move(kinds), 6);
    }

    void draw_runs(Canvas& canvas, Rect area) {
        Rect header = area.cut_top(46, 8);
        ui::button(canvas, header.cut_right(270, gap),
                   {{"runs/only-lost", [this] { only_lost_ = !only_lost_; }},
                    words()("lab.runs.only-lost"),
                    "skull",
                    chosen_if(only_lost_)});
        canvas.text(header, words()("lab.runs.about"), plain(text_size::body, mist));
        std::vector<const Run*> runs;
        for (const Run& run : report_->study.runs) {
            if (grid_.slice().has(run.course()) && !(only_lost_ && run.won())) runs.push_back(&run);
        }
        for (auto [row, at] : lines_on_page(canvas, area, "runs/page", runs.size(), 46, page_)) {
            draw_name(canvas, row.cut_left(row.w * 0.44F, 8), name_of(*runs[at], content(), words()),
                      plain(text_size::body, parchment_dark));
            draw_run_button(canvas, row, path("run", runs[at]->game + 1), bench_.app, report_->request.box, *runs[at],
                            true);
        }
    }

    Workbench& bench_;
    StudyBar bar_;
    std::optional<Report> report_;
    std::map<Slice, Findings> findings_;
    CourseGrid grid_;
    Detail detail_ = Detail::endings;
    std::size_t page_ = 0;
    std::size_t Heat::*heat_kind_ = &Heat::went;
    bool only_lost_ = false;
};

}  // namespace

std::unique_ptr<LabPage> make_report_page(Workbench& bench) {
    return std::make_unique<ReportPage>(bench);
}

}  // namespace gamenight::wilds::screens
