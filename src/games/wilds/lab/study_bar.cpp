#include "games/wilds/lab/study_bar.hpp"

#include "games/wilds/lab/parts.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

std::string StudyBar::refusal() const {
    if (std::string own = bench_.refusal(); !own.empty() || !with_rival_) return own;
    if (bench_.requests(true)[0].courses.empty()) return bench_.words()("lab.compare.no-giant");
    return bench_.refusal(play::content_of<Wilds>(*bench_.rival_box()), bench_.rival.climber);
}

std::vector<Button> StudyBar::reach_buttons() {
    const Words& words = bench_.words();
    const auto more_games = [this] {
        constexpr std::array<std::size_t, 4> counts{32, 200, 1000, 5000};
        const auto* next = std::ranges::upper_bound(counts, bench_.games);
        bench_.games = next == counts.end() ? counts[0] : *next;
    };
    const auto flip = [](bool& flag) { return [&flag] { flag = !flag; }; };
    return {{{.id = "study/giants", .action = flip(bench_.every_giant), .tip = words("lab.study.giants-tip")},
             words(bench_.every_giant ? "lab.study.every-giant" : "lab.study.one-giant")},
            {{.id = "study/difficulties",
              .action = flip(bench_.every_difficulty),
              .tip = words("lab.study.difficulties-tip")},
             bench_.every_difficulty ? words("lab.study.every-difficulty") : difficulty_name(bench_.difficulty, words)},
            {{.id = "study/games", .action = more_games, .tip = words("lab.study.games-tip")},
             words("lab.study.games", {{"n", static_cast<int>(bench_.games)}})}};
}

void StudyBar::draw(Canvas& canvas, Rect row) {
    const Words& words = bench_.words();
    const Rect action = row.cut_right(340, 2 * gap);
    if (job_) {
        canvas.text(row.cut_right(200, gap), std::to_string(done_) + " / " + std::to_string(total_),
                    strong(text_size::lead, parchment, Align::right));
        draw_bar(canvas, row.centred(row.w, 22), sim::share(done_, total_), win_green);
        ui::button(canvas, action, {{"study/cancel", [this] { job_.reset(); }}, words("lab.study.cancel"), "close"});
        return;
    }
    const auto start = [this] {
        done_ = 0;
        std::vector<StudyRequest> requests = bench_.requests(with_rival_);
        total_ = requests.size() * bench_.games;
        job_.emplace(study_work(std::move(requests), bench_.games, *bench_.seed_number()));
    };
    ui::button_row(canvas, row, reach_buttons());
    ui::button(canvas, action,
               {{"study/start", start, refusal()},
                words(with_rival_ ? "lab.compare.start" : "lab.study.start"),
                "play",
                Tone::primary});
}

ui::Tick StudyBar::tick() {
    if (!job_) return {};
    if (!job_->is_done()) {
        const std::size_t done = job_->progress();
        return {std::exchange(done_, done) != done, ui::Time(100)};
    }
    try {
        reports_ = job_->take();
    } catch (const std::exception& error) {
        bench_.app.warn(bench_.words()("lab.study.failed", {{"cause", error.what()}}));
    }
    job_.reset();
    return {.changed = true};
}

}  // namespace gamenight::wilds::screens
