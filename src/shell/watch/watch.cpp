#include "shell/watch/watch.hpp"

#include "play/branch.hpp"
#include "play/seats.hpp"
#include "shell/table/narration.hpp"
#include "shell/table/table_host.hpp"

namespace gamenight::shell {
namespace {

struct WatchPace {
    std::string_view phrase;
    ui::Time pause;
};

constexpr std::array watch_paces{WatchPace{"settings.slow", ui::Time(5000)},
                                 WatchPace{"settings.normal", ui::Time(2800)},
                                 WatchPace{"settings.fast", ui::Time(1200)}, WatchPace{"watch.fastest", ui::Time(300)}};

play::Session with_bots(play::Session game, sim::Level level) {
    game.set_seats(play::SeatConfigs(max_seats, {.open_hand = true, .bot = level}));
    return game;
}

class WatchedGame final : public TableHost {
public:
    WatchedGame(App& owner, play::Session dealt, sim::Level level)
        : TableHost(owner, owner.open_match(std::move(dealt))), level_(level) {}

    float extra_height() const override { return 164; }

    std::vector<KeyGroup> key_groups() const override {
        if (has_person()) return TableHost::key_groups();
        return {{words()("watch.title"),
                 {{{words()("keys.space-bar")}, words()("replay.go.run")}, {{"PgDn"}, words()("watch.step")}}}};
    }

private:
    enum class Flow : std::uint8_t { running, paused, stepping };

    bool has_person() const { return play::has_person(game().seats()); }

    TableOptions options() const override {
        play::Pacing pacing{.holds_bots = flow_ == Flow::paused, .needs_audience = true};
        // The game's own pace leaves a person time to answer a bot's move.
        if (!has_person()) pacing.pause = watch_paces[pace_].pause;
        if (flow_ == Flow::stepping) pacing.pause = ui::Time(0);
        return {.pacing = pacing};
    }

    void note_change(const play::Change& change) override {
        // The game is saved from the time that a person first has a seat.
        if (has_person() && match().store() == nullptr) app().save_changes(match());
        if (change.kind == play::Change::Kind::seats) return;
        reason_ = change.reason;
        if (change.kind == play::Change::Kind::move && flow_ == Flow::stepping) flow_ = Flow::paused;
    }

    bool start_rematch() override {
        if (has_person()) return false;
        is_new_ = true;
        flow_ = Flow::running;
        reason_.reset();
        host(app().open_match(with_bots(rematch_of(game(), app().random()), level_)));
        return true;
    }

    void build_own(Canvas& canvas, const Rect& strip) override {
        // Space goes to the focus.
        if (std::exchange(is_new_, false)) canvas.focus("watch/run");
        Rect area = draw_strip(canvas, strip);
        std::vector<Rect> rows = area.cut_right(920, 24).rows(2, 10);
        if (game().now() == 0) {
            draw_narration(canvas, area, {{words()("replay.beginning")}}, words()("watch.about"));
        } else {
            draw_narration(canvas, area, latest_lines(game(), words()), reason_ ? explain(*reason_, words()) : "");
        }
        ui::button_row(canvas, rows[0], transport());
        canvas.text(rows[1].cut_left(190, gap), words()("watch.take-over"), plain(text_size::lead, mist, Align::right));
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
                  .refusal = mover && !game().is_bot(*mover) ? words()("watch.persons-move") : over,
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
        for (const std::string& name : game().names(words())) {
            const Seat seat = id_at<Seat>(buttons.size());
            play::SeatConfig next = game().seats()[index(seat)];
            const bool is_bot = next.bot.has_value();
            next.bot = is_bot ? std::nullopt : std::optional(level_);
            const auto swap = [this, seat, next] {
                flow_ = Flow::running;
                match().set_seat(seat, next);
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

    sim::Level level_;
    Flow flow_ = Flow::running;
    bool is_new_ = true;
    std::size_t pace_ = 1;
    std::optional<sim::Reason> reason_;
};

}  // namespace

void start_watching(App& app, play::Session game, sim::Level level) {
    app.visit(std::make_unique<WatchedGame>(app, with_bots(std::move(game), level), level));
}

}  // namespace gamenight::shell
