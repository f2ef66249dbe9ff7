#include "games/wilds/lab/study_bar.hpp"

#include "games/wilds/lab/parts.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

std::vector<Button> StudyBar::reach_buttons() {
    const Words& words = bench_.words();
    const auto more_games = [this] {
        constexpr std::array<std::size_t, 4> counts{32, 200, 1000, 5000};
        const auto* next = std::ranges::upper_bound(counts, bench_.games);
        bench_.games = next == counts.end() ? counts[0] : *next;
    };
    const auto other_bot = [this] {
        bench_.level = bench_.level == sim::Level::normal ? sim::Level::hard : sim::Level::normal;
    };
    const auto flip = [](bool& flag) { return [&flag] { flag = !flag; }; };
    return {{{.id = "study/giants", .action = flip(bench_.every_giant), .tip = words("lab.study.giants-tip")},
             words(bench_.every_giant ? "lab.study.every-giant" : "lab.study.one-giant")},
            {{.id = "study/difficulties",
              .action = flip(bench_.every_difficulty),
              .tip = words("lab.study.difficulties-tip")},
             bench_.every_difficulty ? words("lab.study.every-difficulty") : difficulty_name(bench_.difficulty, words)},
            {{.id = "study/games", .action = more_games, .tip = words("lab.study.games-tip")},
             words("lab.study.games", {{"n", static_cast<int>(bench_.games)}})},
            {{.id = "study/bot", .action = other_bot, .tip = words("lab.study.bot-tip")},
             sim::name_of(bench_.level, words)}};
}

void StudyBar::draw(Canvas& canvas, Rect row, std::string_view phrase, Callback start, const std::string& refusal) {
    const Words& words = bench_.words();
    const Rect action = row.cut_right(320, 2 * gap);
    if (experiment_) {
        const std::size_t done = reports_.empty() ? 0 : reports_[0].study.runs.size();
        canvas.text(row.cut_right(200, gap), std::to_string(done) + " / " + std::to_string(games_),
                    strong(text_size::lead, parchment, Align::right));
        draw_bar(canvas, row.centred(row.w, 22), sim::share(done, games_), win_green);
        ui::button(canvas, action,
                   {{"study/cancel", [this] { experiment_.reset(); }}, words("lab.study.cancel"), "close"});
        return;
    }
    ui::button_row(canvas, row, reach_buttons());
    ui::button(canvas, action,
               {{"study/start", std::move(start), refusal.empty() ? bench_.refusal() : refusal},
                words(phrase),
                "play",
                Tone::primary});
}

void StudyBar::start(std::vector<Trial> trials, const Conditions& conditions) {
    clear();
    trials_ = trials;
    games_ = conditions.games;
    box_ = bench_.box();
    climber_ = bench_.climber;
    partner_ = conditions.partner;
    mutations_ = bench_.mutations;
    experiment_.emplace(std::move(trials), conditions);
}

void StudyBar::clear() {
    experiment_.reset();
    reports_.clear();
}

bool StudyBar::is_out_of_date() const {
    return box_ != bench_.box() || climber_ != bench_.climber || partner_ != bench_.partner_if_any() ||
           mutations_ != bench_.mutations;
}

ui::Tick StudyBar::tick() {
    if (!experiment_) return {};
    try {
        const bool has_grown = experiment_->collect(reports_);
        if (!experiment_->is_over()) return {has_grown, ui::Time(100)};
    } catch (const std::exception& error) {
        bench_.app.warn(bench_.words()("lab.study.failed", {{"cause", error.what()}}));
    }
    experiment_.reset();
    return {.changed = true};
}

}  // namespace gamenight::wilds::screens
