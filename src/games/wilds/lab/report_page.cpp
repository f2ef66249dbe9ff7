#include "games/wilds/bots/diagnosis.hpp"
#include "games/wilds/commands/study_report.hpp"
#include "games/wilds/lab/course_grid.hpp"
#include "games/wilds/lab/findings.hpp"
#include "games/wilds/lab/pages.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/lab/study_bar.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "json/csv.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

/// A thousand climbs, and what came of them.
class ReportPage : public LabPage {
public:
    explicit ReportPage(Workbench& bench) : bench_(bench), bar_(bench) {}

    ui::Tick tick(ui::Time /*now*/) override {
        const ui::Tick tick = bar_.tick();
        if (tick.changed) forget_sums();
        return tick;
    }

    void build(Canvas& canvas, Rect area) override {
        canvas.panel(area, dark_panel);
        area = area.inset(18, 16);
        bar_.draw(canvas, area.cut_top(60, gap), "lab.study.start", [this] { start(); });
        canvas.panel(area.cut_top(2, gap), {.fill = edge});
        if (bar_.reports().empty()) return draw_notice(canvas, area, "bot", words()("lab.study.about"));
        const std::vector<Remark>& remarks = diagnosis();
        draw_headline(canvas, area.cut_top(124, gap), remarks);
        grid_.draw(canvas, area.cut_left(area.w * 0.48F, 28), report().request, words(),
                   [this](const Slice& slice) { return cell_of(slice); });
        draw_detail(canvas, area, remarks);
    }

private:
    enum class Detail : std::uint8_t { endings, harm, cards, heat, runs, skipped };

    const Words& words() const { return bench_.words(); }
    const Report& report() const { return bar_.reports().front(); }
    const Content& content() const { return report().request.content(); }

    void start() {
        bar_.start({bench_.trial()}, bench_.conditions());
        forget_sums();
        grid_ = {};
        show(detail_ == Detail::skipped ? Detail::endings : detail_);
    }

    void show(Detail detail, std::optional<Remark> selection = {}) {
        detail_ = detail;
        selection_ = std::move(selection);
        only_lost_ = false;
        page_ = 0;
    }

    ShowRuns show_runs() {
        return [this](std::string heading, const std::function<bool(const Run&)>& is_shown) {
            Remark selection{std::move(heading), {}};
            for (const Run& run : report().study.runs) {
                if (is_shown(run)) selection.games.push_back(run.game);
            }
            show(Detail::runs, std::move(selection));
        };
    }

    void save_spreadsheet() const {
        Json figures = Json::object({{"games", report().study.runs.size()}});
        add_details(figures, {content(), report().study, nullptr, true, words()});
        const Role role = report().request.party[0];
        bench_.app.save_file(
            content().characters[role.character].id + '-' + content().classes[role.climber_class].id + ".csv",
            print_spreadsheet(as_rows(figures), words().language()));
    }

    /// Adding them up is too slow to do for every cell in every build.
    const Findings& findings_of(const Slice& slice) {
        if (!findings_.contains(slice)) findings_.emplace(slice, report().study.findings(slice));
        return findings_.at(slice);
    }
    const Findings& findings() { return findings_of(grid_.slice()); }

    const std::vector<Remark>& diagnosis() {
        const auto [kept, is_new] = diagnoses_.try_emplace({grid_.slice(), words().language()});
        if (is_new) kept->second = diagnose(content(), report().study.runs_in(grid_.slice()), words());
        return kept->second;
    }

    void forget_sums() {
        findings_.clear();
        diagnoses_.clear();
    }

    std::string summary_of(const Findings& found) const {
        return words()("lab.study.summary", {{"won", static_cast<int>(found.team.wins)},
                                             {"n", static_cast<int>(found.lengths.games)},
                                             {"low", text::percent(words(), found.interval().low, 0)},
                                             {"high", text::percent(words(), found.interval().high, 0)},
                                             {"turns", text::decimal(words(), found.lengths.mean_turns(), 1)}});
    }

    std::optional<RateCell> cell_of(const Slice& slice) {
        const Findings& found = findings_of(slice);
        if (found.lengths.games == 0) return std::nullopt;
        RateCell cell = cell_for({found.win_rate(), found.interval()}, words());
        cell.tip = summary_of(found);
        return cell;
    }

    void draw_headline(Canvas& canvas, Rect row, const std::vector<Remark>& remarks) {
        canvas.panel(row, well);
        row = row.inset(16, 8);
        draw_climber_badge(canvas, row.cut_left(290, 8).inset(0, 10), content(), report().request.party[0], words());
        canvas.text(row.cut_left(170, 16), rate_in_words(findings().win_rate(), words()),
                    strong(text_size::display, parchment, Align::centre));
        ui::button(canvas, row.cut_right(60, 8).square(),
                   {.control = {.id = "study/save",
                                .action = [this] { save_spreadsheet(); },
                                .tip = words()("lab.study.save")},
                    .icon = "folder"});
        if (!remarks.empty())
            draw_elided(canvas, row.cut_top(44), remarks[0].text, title(text_size::heading, parchment));
        Rect place = row.cut_top(32);
        if (bar_.is_out_of_date())
            draw_name(canvas, place.cut_right(330, gap), words()("lab.study.out-of-date"),
                      strong(text_size::body, pale_warning, Align::right));
        std::string scope =
            name_of(grid_.slice(), report().request, words()) + " · " + name_of(report().request.level, words());
        for (const MutationId id : report().request.mutations)
            scope += " · " + words()(report().request.content().mutations[id].name);
        draw_name(canvas, place, scope, strong(text_size::body, parchment_dark));
        draw_name(canvas, row, summary_of(findings()), plain(text_size::body, mist));
    }

    void draw_remarks(Canvas& canvas, Rect area, const std::vector<Remark>& remarks) {
        for (auto [row, at] : lines_on_page(canvas, area, "remarks", remarks.size(), 64, page_)) {
            ui::button(canvas, row,
                       {{.id = path("remark", at + 1),
                         .action = [this, remark = remarks[at]] { show(Detail::runs, remark); },
                         .tip = words()("lab.runs.behind")}});
            row = row.inset(14, 3);
            canvas.icon(row.cut_right(22, 6).square(), "play", mist);
            draw_name(canvas, row.cut_right(64, 8), std::to_string(remarks[at].games.size()),
                      strong(text_size::body, mist, Align::right));
            draw_elided(canvas, row, remarks[at].text, plain(text_size::body, parchment));
        }
    }

    Button detail_button(Detail detail, const std::string& id) {
        return {.control = {path("detail", id), [this, detail] { show(detail); }},
                .label = words()("lab.detail." + id),
                .tone = chosen_if(detail_ == detail)};
    }

    void draw_detail(Canvas& canvas, Rect area, const std::vector<Remark>& remarks) {
        std::vector tabs{detail_button(Detail::endings, "endings"), detail_button(Detail::harm, "harm"),
                         detail_button(Detail::cards, "cards"), detail_button(Detail::heat, "heat"),
                         detail_button(Detail::runs, "runs")};
        if (!findings_of({}).skipped.empty()) {
            tabs.push_back(detail_button(Detail::skipped, "skipped"));
            if (detail_ != Detail::skipped) tabs.back().tone = Tone::lit;
        }
        ui::button_row(canvas, area.cut_top(50, 12), std::move(tabs), 6);
        switch (detail_) {
            case Detail::endings:
                draw_turns(canvas, area.cut_bottom(area.h * 0.36F, gap), findings(), show_runs(), words());
                return draw_remarks(canvas, area, remarks);
            case Detail::harm:
                draw_harm_by_turn(canvas, area.cut_top(area.h * 0.4F, gap), findings(), show_runs(), words());
                return draw_harm_by_source(canvas, area, findings(), page_, show_runs(), words());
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
        draw_elided(canvas, header, selection_ ? selection_->text : words()("lab.runs.about"),
                    plain(text_size::body, mist));
        Runs runs = report().study.runs_in(grid_.slice());
        std::erase_if(runs, [&](const Run* run) {
            return (only_lost_ && run->won()) ||
                   (selection_ && !std::ranges::binary_search(selection_->games, run->game));
        });
        for (auto [row, at] : lines_on_page(canvas, area, "runs/page", runs.size(), 46, page_)) {
            draw_name(canvas, row.cut_left(row.w * 0.44F, 8), name_of(*runs[at], content(), words()),
                      plain(text_size::body, parchment_dark));
            draw_run_button(canvas, row, path("run", runs[at]->game + 1), bench_.app, report().request, *runs[at],
                            true);
        }
    }

    Workbench& bench_;
    StudyBar bar_;

    std::map<Slice, Findings> findings_;
    std::map<std::pair<Slice, Language>, std::vector<Remark>> diagnoses_;
    CourseGrid grid_;
    Detail detail_ = Detail::endings;
    std::size_t page_ = 0;
    std::size_t Heat::*heat_kind_ = &Heat::went;
    bool only_lost_ = false;
    std::optional<Remark> selection_;  // of the runs that are listed
};

}  // namespace

std::unique_ptr<LabPage> make_report_page(Workbench& bench) {
    return std::make_unique<ReportPage>(bench);
}

}  // namespace gamenight::wilds::screens
