#include "shell/table/review_page.hpp"

#include "play/branch.hpp"
#include "play/review.hpp"
#include "shell/fitted_text.hpp"
#include "shell/page.hpp"

namespace gamenight::shell {

namespace {

/// One player at a time, in text that can be read from the sofa.
class ReviewPage : public Screen {
public:
    ReviewPage(App& app, play::Session finished) : app_(app), game_(std::move(finished)) {
        const auto work = [game = game_, words = words(), progress = progress_] {
            return review_of(game, words, *progress);
        };
        reviewing_.start(work, [this](auto& job) {
            review_ = job.take();
            const auto first = std::ranges::find_if(review_, [](const auto& each) { return !each.empty(); });
            seat_ = first == review_.end() ? 0 : static_cast<std::size_t>(first - review_.begin());
        });
    }

    void back() override { app_.go_back(); }
    play::SharedContent content_in_play() const override { return game_.content(); }
    ui::Tick tick(ui::Time /*now*/) override { return {std::exchange(shown_percent_, percent()) != percent()}; }

    void build(Canvas& canvas) override {
        auto [body, footer] = draw_page(canvas, app_, words()("review.title"));
        canvas.text(footer, words()("review.about"), plain(text_size::heading, parchment, Align::centre));
        if (reviewing_.is_running())
            return draw_empty_page(canvas, body, "hint", words()("review.working", {{"n", percent()}}));
        // Narrower than the decisions, or the names would seem to head them.
        ui::button_row(canvas, body.cut_top(72, gap).centred(280 * static_cast<float>(review_.size()), 72),
                       player_buttons());
        const std::vector<play::ReviewedDecision>& decisions = review_[seat_];
        if (decisions.empty()) return draw_empty_page(canvas, body, "check", words()("review.none"));
        const float width = std::min(body.w, 900 * static_cast<float>(decisions.size()));
        const std::vector<Rect> places = body.centred(width, body.h).columns(decisions.size(), gap);
        for (std::size_t at = 0; at < decisions.size(); ++at) draw_decision(canvas, places[at], decisions[at], at);
    }

private:
    const Words& words() const { return app_.words(); }
    int percent() const { return static_cast<int>(100 * *progress_ / std::max<std::size_t>(1, game_.now())); }

    std::vector<Button> player_buttons() {
        std::vector<Button> buttons;
        for (const std::string& name : game_.names(words())) {
            const std::size_t at = buttons.size();
            const play::SeatConfig& sitter = game_.seats()[at];
            const bool is_left_out = review_[at].empty() && sitter.bot && !sitter.stands_in;
            buttons.push_back(
                {{path("review/player", at + 1), [this, at] { seat_ = at; }, is_left_out ? words()("review.bot") : ""},
                 name,
                 "",
                 chosen_if(at == seat_)});
        }
        return buttons;
    }

    void draw_decision(Canvas& canvas, const Rect& rect, const play::ReviewedDecision& decision, std::size_t nth) {
        const auto own_sizes = canvas.plain_text();
        const sim::Slip& slip = decision.slip;
        canvas.panel(rect, raised(light_panel));
        Rect inside = rect.inset(24, 18);
        const Callback try_it = [this, entry = decision.entry, plan = slip.better.plan] {
            play::Session again = game_;
            again.set_seats(play::seats_for_next_game(game_));
            app_.start_game(play::branch_at(std::move(again), entry, app_.random()));
            app_.inform(words()("review.better", {{"what", plan}}));
        };
        ui::button(canvas, inside.cut_bottom(68, gap),
                   {{path("review/try", nth + 1), try_it}, words()("review.try"), "branch", Tone::primary});
        const int turn = game_.history()[decision.entry].position->turn();
        draw_name(canvas, inside.cut_top(52),
                  words()("review.turn", {{"name", game_.names(words())[seat_]}, {"n", turn}}),
                  title(text_size::large, ink));
        canvas.paragraph(inside, words()(slip.price), strong(text_size::heading, warning), gap);
        const std::string account = words()("review.made", {{"what", slip.made}}) + "\n\n" +
                                    words()("review.better", {{"what", explain(slip.better, words())}});
        draw_elided(canvas, inside, account, {.size = text_size::heading, .colour = ink, .from_top = true});
    }

    App& app_;
    play::Session game_;
    std::shared_ptr<std::atomic<std::size_t>> progress_ = std::make_shared<std::atomic<std::size_t>>();
    BackgroundTask reviewing_{app_.background()};
    play::Review review_;
    std::size_t seat_ = 0;
    int shown_percent_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_review_page(App& app, play::Session finished) {
    return std::make_unique<ReviewPage>(app, std::move(finished));
}

}  // namespace gamenight::shell
