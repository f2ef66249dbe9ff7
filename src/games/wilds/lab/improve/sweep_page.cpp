#include "games/wilds/bots/verdict.hpp"
#include "games/wilds/lab/findings.hpp"
#include "games/wilds/lab/improve/parts.hpp"
#include "games/wilds/lab/parts.hpp"
#include "shell/fitted_text.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The win rate as a curve over one number.
class SweepPage : public LabPage {
public:
    explicit SweepPage(Workbench& bench) : bench_(bench), bar_(bench) {}

    ui::Tick tick(ui::Time /*now*/) override { return bar_.tick(); }

    void build(Canvas& canvas, Rect area) override {
        const std::vector<Dial> all = dials();
        if (chosen_ >= all.size()) chosen_ = 0;
        bar_.draw(canvas, area.cut_top(60, gap), "lab.study.start", [this] { start(dials()[chosen_]); });
        draw_dials(canvas, area.cut_left(500, 24), all);
        if (bar_.reports().empty()) return draw_notice(canvas, area, "settings", words()("lab.sweep.about"));
        draw_elided(canvas, area.cut_top(44, 6), swept_.owner(words()) + " · " + swept_.name(words()),
                    title(text_size::heading, parchment));
        draw_choice(canvas, area.cut_bottom(96, 10));
        draw_curve(canvas, area);
    }

private:
    static constexpr std::array subjects{"cards", "giant", "box"};
    static constexpr int reach = 3;

    const Words& words() const { return bench_.words(); }
    int value_in(const Report& report) const { return values_[report.trial]; }

    std::vector<Dial> dials() const {
        const Content& content = bench_.content();
        std::vector<Dial> all = subject_ == 0   ? dials_of(content, role_in(content, bench_.climber))
                                : subject_ == 1 ? dials_of(content.giants[bench_.giant_id()])
                                                : std::vector<Dial>{};
        // A climber may have no cards.
        return all.empty() ? dials_of(content.rules) : all;
    }

    void start(const Dial& dial) {
        swept_ = dial;
        values_ = {dial.value};
        picked_ = dial.value;
        std::vector trials{bench_.trial()};
        for (int value = std::max(0, dial.value - reach); value <= dial.value + reach; ++value) {
            if (value == dial.value) continue;
            values_.push_back(value);
            trials.push_back(bench_.trial({}, dial.set_to(value)));
        }
        Conditions conditions = bench_.conditions();
        if (!dial.giant.empty()) conditions.giants = {dial.giant};
        bar_.start(std::move(trials), conditions);
    }

    void draw_dials(Canvas& canvas, Rect area, const std::vector<Dial>& all) {
        std::vector<Button> tabs;
        for (std::size_t at = 0; at < subjects.size(); ++at) {
            const Callback show = [this, at] {
                subject_ = at;
                chosen_ = page_ = 0;
            };
            tabs.push_back({.control = {path("sweep", subjects[at]), show},
                            .label = words()(std::string("lab.sweep.") + subjects[at]),
                            .tone = chosen_if(at == subject_)});
        }
        ui::button_row(canvas, area.cut_top(48, 10), std::move(tabs), 6);
        for (auto [row, at] : lines_on_page(canvas, area, "sweep/page", all.size(), 60, page_)) {
            const bool is_chosen = at == chosen_;
            ui::button(canvas, row,
                       {.control = {path("sweep/dial", at + 1), [this, nth = at] { chosen_ = nth; }},
                        .tone = chosen_if(is_chosen)});
            row = row.inset(12, 3);
            const auto unscaled = canvas.plain_text();
            canvas.text(row.cut_right(44, 8), std::to_string(all[at].value),
                        strong(text_size::lead, is_chosen ? ink : parchment, Align::right));
            draw_elided(canvas, row.cut_top(28), all[at].owner(words()),
                        strong(text_size::body, is_chosen ? ink : parchment));
            draw_elided(canvas, row, all[at].name(words()), plain(text_size::small, is_chosen ? faint_ink : mist));
        }
    }

    void draw_curve(Canvas& canvas, Rect area) {
        canvas.panel(area, well);
        const auto unscaled = canvas.plain_text();
        area = area.inset(16, 12);
        area.cut_top(30);
        const Rect axis = area.cut_bottom(40);
        const Rect scale = area.cut_left(70, 8);
        const auto y_of = [&](double share) { return area.bottom() - area.h * static_cast<float>(share); };
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            canvas.panel({area.x, y_of(share) - 1, area.w, 2}, {.fill = plum});
            canvas.text({scale.x, y_of(share) - 14, scale.w, 28}, rate_in_words(share, words()),
                        plain(text_size::small, mist, Align::right));
        }
        std::vector<const Report*> reports;
        for (const Report& report : bar_.reports()) reports.push_back(&report);
        std::ranges::sort(reports, {}, [this](const Report* report) { return value_in(*report); });
        const std::vector<Rect> columns = area.columns(reports.size(), 0);
        std::vector<Point> curve;
        for (std::size_t at = 0; at < reports.size(); ++at)
            curve.push_back({columns[at].centre().x, y_of(win_rate_of(reports[at]->study.runs_in()).rate)});
        if (curve.size() > 1) canvas.line(curve, mist, 3);
        for (std::size_t at = 0; at < reports.size(); ++at) {
            const int value = value_in(*reports[at]);
            const auto [rate, interval] = win_rate_of(reports[at]->study.runs_in());
            const Rect column = columns[at].joined({columns[at].x, axis.y, 0, axis.h});
            const bool pointed = canvas.control(
                column, {path("sweep/value", std::to_string(value)), [this, value] { picked_ = value; }});
            if (pointed || value == picked_)
                canvas.panel(column.inset(4, 0), {.fill = parchment.faded(pointed ? 0.12F : 0.07F), .radius = 8});
            const Colour colour = value == swept_.value ? parchment : win_green;
            canvas.panel(
                {curve[at].x - 2, y_of(interval.high), 4, std::max(1.0F, y_of(interval.low) - y_of(interval.high))},
                {.fill = colour});
            canvas.panel(Rect::around(curve[at], 18, 18), disc(colour, room));
            canvas.text(Rect::around({curve[at].x, y_of(interval.high) - 16}, column.w, 28),
                        rate_in_words(rate, words()), strong(text_size::small, parchment, Align::centre));
            draw_name(canvas, {column.x, axis.y, column.w, axis.h},
                      value == swept_.value ? words()("lab.sweep.now", {{"n", value}}) : std::to_string(value),
                      strong(text_size::lead, colour, Align::centre));
        }
    }

    void draw_choice(Canvas& canvas, Rect row) {
        const std::vector<Report>& reports = bar_.reports();
        const auto picked =
            std::ranges::find(reports, picked_, [this](const Report& report) { return value_in(report); });
        if (picked == reports.end() || picked_ == swept_.value)
            return canvas.text(row, words()("lab.sweep.pick"), plain(text_size::body, mist));
        Button apply = apply_button(bench_, bar_, "sweep/apply", swept_.set_to(picked_));
        apply.label = words()("lab.sweep.apply", {{"n", picked_}});
        ui::button(canvas, row.cut_right(240, gap).centred(240, 60), std::move(apply));
        draw_elided(canvas, row, evidence_for(pairs_of(picked->study, reports[0].study), words()),
                    plain(text_size::body, parchment_dark));
    }

    Workbench& bench_;
    StudyBar bar_;
    std::size_t subject_ = 0;
    std::size_t chosen_ = 0;
    std::size_t page_ = 0;
    Dial swept_;
    std::vector<int> values_;  // by trial
    int picked_ = 0;
};

}  // namespace

std::unique_ptr<LabPage> make_sweep_page(Workbench& bench) {
    return std::make_unique<SweepPage>(bench);
}

}  // namespace gamenight::wilds::screens
