#include "screens/watch/watch.hpp"

#include "bots/explain.hpp"
#include "screens/director.hpp"
#include "screens/narration.hpp"
#include "session/people.hpp"
#include "session/requests.hpp"

namespace gamenight::screens {
namespace {

struct WatchPace {
    std::string_view phrase;
    ui::Time pause;
};

constexpr std::array watch_paces{WatchPace{"settings.slow", ui::Time(5000)},
                                 WatchPace{"settings.normal", ui::Time(2800)},
                                 WatchPace{"settings.fast", ui::Time(1200)}, WatchPace{"watch.fastest", ui::Time(300)}};

template <Game G>
session::Session<G> game_of_bots(App& app, const session::SharedContent<G>& box, const typename G::Setup& setup,
                                 bots::Level level) {
    const std::vector<session::SeatConfig> sitters(max_seats, {.open_hand = true, .bot = level});
    return session::start(box, setup, app.random().next_seed(), sitters);
}

template <Game G>
class WatchedGame final : public Director<G> {
public:
    WatchedGame(App& owner, session::Session<G> dealt, bots::Level level)
        : Director<G>(owner, std::move(dealt)), level_(level) {}

    float extra_height() const override { return 164; }

    std::vector<KeyGroup> key_groups() const override {
        if (has_person()) return Director<G>::key_groups();
        return {{words()("watch.title"),
                 {{{words()("keys.space-bar")}, words()("replay.go.run")}, {{"PgDn"}, words()("watch.step")}}}};
    }

private:
    using Director<G>::app;
    using Director<G>::game;
    using Director<G>::table;
    using Director<G>::words;

    enum class Flow : std::uint8_t { running, paused, stepping };

    bool has_person() const { return session::has_person(game().sitters()); }

    TableOptions options() const override {
        TableOptions options{.kept = has_had_person_ || has_person(), .bots_wait = flow_ == Flow::paused};
        // The game's own pace leaves a person time to answer a bot's move.
        if (!has_person()) options.bot_pause = watch_paces[pace_].pause;
        if (flow_ == Flow::stepping) options.bot_pause = ui::Time(0);
        return options;
    }

    void note_move(const typename G::Move& /*move*/, const std::optional<bots::Reason>& reason) override {
        has_had_person_ = has_had_person_ || has_person();
        reason_ = reason;
        if (flow_ == Flow::stepping) flow_ = Flow::paused;
    }

    void note_leap() override { reason_.reset(); }

    bool start_rematch() override {
        if (has_person()) return false;
        has_had_person_ = false;
        is_new_ = true;
        flow_ = Flow::running;
        reason_.reset();
        this->host(game_of_bots(app(), game().box(), game().rematch_setup(app().random()), level_));
        return true;
    }

    void build_own(Canvas& canvas, const Rect& strip) override {
        // Space goes to the focus.
        if (std::exchange(is_new_, false)) canvas.focus("watch/run");
        Rect area = draw_strip(canvas, strip);
        std::vector<Rect> rows = area.cut_right(920, 24).rows(2, 10);
        if (game().history().now() == 0) {
            draw_narration(canvas, area, {{words()("replay.beginning")}}, words()("watch.about"));
        } else {
            draw_narration(canvas, area, latest_lines(game(), table().names(), words()),
                           reason_ ? explain(*reason_, words()) : "");
        }
        ui::button_row(canvas, rows[0], transport());
        canvas.text(rows[1].cut_left(190, gap), words()("watch.take-over"), plain(24, mist, Align::right));
        ui::button_row(canvas, rows[1], seat_buttons());
    }

    std::vector<Button> transport() {
        const std::optional<Seat> mover = game().to_move();
        const std::string over = mover ? "" : words()("refused.game-over");
        const bool runs = flow_ == Flow::running;
        return {{{.id = "watch/run",
                  .action = [this, runs] { flow_ = runs ? Flow::paused : Flow::running; },
                  .refusal = over,
                  .key = has_person() ? ui::Key() : ui::keys::space},
                 words()(runs ? "watch.pause" : "game.continue"),
                 runs ? "pause" : "play",
                 runs ? Tone::plain : Tone::primary},
                {{.id = "watch/step",
                  .action = [this] { flow_ = Flow::stepping; },
                  .refusal = mover && !game().sitters()[index(*mover)].bot ? words()("watch.persons-move") : over,
                  .key = ui::keys::page_down},
                 words()("watch.step"),
                 "to-end"},
                {{.id = "watch/speed",
                  .action = [this] { pace_ = (pace_ + 1) % watch_paces.size(); },
                  .refusal = has_person() ? words()("watch.persons-pace") : "",
                  .tip = words()("settings.name.speed")},
                 words()(watch_paces[pace_].phrase),
                 "fast-forward"}};
    }

    std::vector<Button> seat_buttons() {
        std::vector<Button> buttons;
        for (const std::string& name : table().names()) {
            const Seat seat = id_at<Seat>(buttons.size());
            session::SeatConfig next = game().sitters()[index(seat)];
            const bool is_bot = next.bot.has_value();
            next.bot = is_bot ? std::nullopt : std::optional(level_);
            const auto swap = [this, seat, next] {
                has_had_person_ = true;
                flow_ = Flow::running;
                table().seat(seat, next);
            };
            buttons.push_back({{.id = path("watch/seat", seat),
                                .action = swap,
                                .refusal = game().is_over() ? words()("refused.game-over") : "",
                                .tip = words()(is_bot ? "watch.take-over-tip" : "watch.hand-back-tip")},
                               name,
                               is_bot ? "bot" : "hand",
                               chosen_if(!is_bot)});
        }
        return buttons;
    }

    bots::Level level_;
    Flow flow_ = Flow::running;
    bool is_new_ = true;
    std::size_t pace_ = 1;
    std::optional<bots::Reason> reason_;
    bool has_had_person_ = false;  // from then on the game is saved
};

}  // namespace

template <Game G>
void start_watching(App& app, const session::SharedContent<G>& box, const typename G::Setup& setup, bots::Level level) {
    app.visit(std::make_unique<WatchedGame<G>>(app, game_of_bots(app, box, setup, level), level));
}

template void start_watching<Kilta>(App&, const session::SharedContent<Kilta>&, const kilta::Setup&, bots::Level);
template void start_watching<Wilds>(App&, const session::SharedContent<Wilds>&, const wilds::Setup&, bots::Level);

}  // namespace gamenight::screens
