#include "games/wilds/bots/verdict.hpp"
#include "games/wilds/lab/course_grid.hpp"
#include "games/wilds/lab/findings.hpp"
#include "games/wilds/lab/pages.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/lab/study_bar.hpp"
#include "games/wilds/screens/picker.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The climber against a rival: another climber, or the same one as it was before a change.
class ComparePage : public LabPage {
public:
    explicit ComparePage(Workbench& bench) : bench_(bench), bar_(bench) {}

    ui::Tick tick(ui::Time /*now*/) override { return bar_.tick(); }

    bool step_back() override { return std::exchange(picking_, false); }

    void build(Canvas& canvas, Rect area) override {
        canvas.panel(area, dark_panel);
        area = area.inset(18, 16);
        draw_rival(canvas, area.cut_top(72, 10));
        const Callback start = [this] {
            grid_ = {};
            bar_.start({bench_.trial(), bench_.rival_trial()}, bench_.conditions());
        };
        bar_.draw(canvas, area.cut_top(60, 12), "lab.compare.start", start, refusal());
        if (bar_.reports().size() < 2) {
            canvas.panel(area.cut_top(2, gap), {.fill = edge});
            draw_notice(canvas, area, "scales", words()("lab.compare.about"));
        } else {
            draw_verdict(canvas, area.cut_top(112, 8));
            grid_.draw(canvas, area.cut_left(area.w * 0.5F, 28), own().request, words(),
                       [this](const Slice& slice) { return cell_of(slice); });
            draw_sides(canvas, area);
        }
        if (!picking_) return;
        const auto change = [this](Role role) { bench_.rival = {ids_of(bench_.content(), role)}; };
        picker_.draw(canvas, bench_.content(), {role_in(bench_.content(), bench_.rival.climber), change}, words(),
                     [this] { picking_ = false; });
    }

private:
    const Words& words() const { return bench_.words(); }
    const Report& own() const { return bar_.reports()[0]; }
    const Report& rival() const { return bar_.reports()[1]; }
    sim::Pairs pairs(const Slice& slice) const { return pairs_of(own().study, rival().study, slice); }

    std::string refusal() const {
        if (std::string own = bench_.refusal(); !own.empty()) return own;
        const Content& theirs = play::content_of<Wilds>(*bench_.rival_box());
        const auto is_shared = [&](const std::string& giant) { return theirs.giants.find(giant).has_value(); };
        if (std::ranges::none_of(bench_.conditions().giants, is_shared)) return words()("lab.compare.no-giant");
        return bench_.refusal(theirs, bench_.rival.climber);
    }

    std::string name_in(const Report& report) const {
        std::string name = name_of(report.request.content(), report.request.party[0], words());
        if (own().request.box == rival().request.box && own().request.mutations == rival().request.mutations)
            return name;
        return words()(&report == &own() ? "lab.compare.after" : "lab.compare.before", {{"name", name}});
    }

    void draw_rival(Canvas& canvas, Rect row) {
        const auto keep = [this] { bench_.rival = {bench_.climber, bench_.box(), bench_.mutations}; };
        ui::button(canvas, row.cut_right(340, 2 * gap).inset(0, 6),
                   {{.id = "compare/keep", .action = keep, .tip = words()("lab.compare.keep-tip")},
                    words()("lab.compare.keep"),
                    "copy"});
        canvas.text(row.cut_left(170, gap), words()("lab.compare.against"), title(text_size::heading, parchment));
        const Rect place = row.cut_left(420, gap);
        ui::button(canvas, place,
                   {.control = {.id = "compare/rival",
                                .action = [this] { picking_ = true; },
                                .tip = words()("lab.choose-tip")},
                    .tone = Tone::lit});
        Rect inside = place.inset(10, 3);
        canvas.icon(inside.cut_right(28, 6).square(), "deck", parchment);
        const Content& content = play::content_of<Wilds>(*bench_.rival_box());
        draw_climber_badge(canvas, inside, content, role_in(content, bench_.rival.climber), words());
        if (bench_.rival.box) canvas.text(row, words()("lab.compare.kept"), plain(text_size::body, mist));
    }

    void draw_verdict(Canvas& canvas, Rect rect) {
        const sim::Pairs all = pairs({});
        canvas.panel(rect, light_panel);
        rect = rect.inset(22, 6);
        canvas.icon(rect.cut_left(56, 18).square(), all.differ() ? "crown" : "die",
                    all.differ() ? rgb(0x24714f) : faint_ink);
        draw_name(canvas, rect.cut_top(46), verdict_on(all, name_in(own()), name_in(rival()), words()),
                  title(text_size::large, ink));
        canvas.text(rect, evidence_for(all, words()), plain(text_size::body, faint_ink));
    }

    std::optional<RateCell> cell_of(const Slice& slice) const {
        const sim::Pairs here = pairs(slice);
        if (here.count() == 0) return std::nullopt;
        const auto points = [&](double share) { return text::signed_percent(words(), share, 0); };
        const Colour leaning = here.difference() > 0 ? rgb(0x24714f) : rgb(0x8f3530);
        return {{points(here.difference()), points(here.interval().low) + "…" + points(here.interval().high),
                 here.differ() ? leaning : plum, evidence_for(here, words())}};
    }

    void draw_side(Canvas& canvas, Rect rect, const Report& report, std::size_t wins, std::size_t games,
                   Colour colour) {
        const auto [low, high] = sim::wilson_interval(wins, games);
        canvas.picture(rect.cut_left(rect.h, 12),
                       {portrait_of(canvas, report.request.content().characters[report.request.party[0].character])});
        canvas.text(rect.cut_right(120, 12), rate_in_words(sim::share(wins, games), words()),
                    strong(text_size::large, parchment, Align::right));
        draw_name(canvas, rect.cut_top(34, 2), name_in(report), title(text_size::lead, parchment));
        const Rect bar = rect.centred(rect.w, 18);
        draw_bar(canvas, bar, sim::share(wins, games), colour);
        const Rect whisker{bar.x + bar.w * static_cast<float>(low), bar.centre().y - 1,
                           bar.w * static_cast<float>(high - low), 3};
        canvas.panel(whisker, {.fill = ui::white});
        for (const float x : {whisker.x, whisker.right()})
            canvas.panel({x - 1, bar.y - 2, 3, bar.h + 4}, {.fill = ui::white});
    }

    void draw_sides(Canvas& canvas, Rect area) {
        const sim::Pairs here = pairs(grid_.slice());
        draw_name(canvas, area.cut_top(40, 6), name_of(grid_.slice(), own().request, words()),
                  title(text_size::heading, parchment));
        draw_side(canvas, area.cut_top(64, 8), own(), here.both + here.only_own, here.count(), rgb(0x7fb4e8));
        draw_side(canvas, area.cut_top(64, 8), rival(), here.both + here.only_rival, here.count(), rgb(0x8d8494));
        canvas.text(area.cut_top(84, 4),
                    words()("lab.compare.pairs", {{"own", static_cast<int>(here.only_own)},
                                                  {"rival", static_cast<int>(here.only_rival)},
                                                  {"same", static_cast<int>(here.both + here.neither)}}),
                    plain(text_size::body, mist));
        std::vector<std::size_t> differing;
        for (const Run& run : own().study.runs) {
            if (grid_.slice().has(run.course()) && run.won() != rival().study.runs[run.game].won())
                differing.push_back(run.game);
        }
        for (auto [row, at] : lines_on_page(canvas, area, "compare/page", differing.size(), 46, page_)) {
            const std::size_t game = differing[at];
            const std::vector<Rect> places = row.cut_right(340, 8).columns(2, 6);
            draw_name(canvas, row, name_of(own().study.runs[game], own().request.content(), words()),
                      plain(text_size::body, parchment_dark));
            for (std::size_t side = 0; side < 2; ++side) {
                draw_run_button(canvas, places[side], path(side == 0 ? "run" : "rival-run", game + 1), bench_.app,
                                bar_.reports()[side].request, bar_.reports()[side].study.runs[game], false);
            }
        }
    }

    Workbench& bench_;
    StudyBar bar_;

    CourseGrid grid_;
    std::size_t page_ = 0;
    ClimberPicker picker_;
    bool picking_ = false;
};

}  // namespace

std::unique_ptr<LabPage> make_compare_page(Workbench& bench) {
    return std::make_unique<ComparePage>(bench);
}

}  // namespace gamenight::wilds::screens
