#include "shell/watch/watch.hpp"

#include "play/branch.hpp"
#include "play/seats.hpp"
#include "shell/table/narration.hpp"
#include "shell/table/table_host.hpp"

#include <map>

namespace gamenight::shell {
namespace {

struct WatchPace {
    std::string_view phrase;
    ui::Time pause;  // after a turn
};

constexpr std::array watch_paces{WatchPace{"settings.slow", ui::Time(9000)},
                                 WatchPace{"settings.normal", ui::Time(5500)},
                                 WatchPace{"settings.fast", ui::Time(2500)}, WatchPace{"watch.fastest", ui::Time(300)}};

play::Session with_bots(play::Session game, sim::Level level) {
    game.set_seats(play::SeatConfigs(max_seats, {.open_hand = true, .bot = level}));
    return game;
}

class WatchedGame final : public TableHost {
public:
    WatchedGame(App& owner, play::Session dealt, sim::Level level)
        : TableHost(owner, owner.open_match(std::move(dealt))), level_(level) {}

    float extra_height() const override { return 172; }

    /// Plays again what was stepped back over.
    ui::Tick tick(ui::Time now) override {
        ui::Tick tick = TableHost::tick(now);
        if (flow_ == Flow::paused || has_person() || !game().history().has_future() || table().is_interrupted()) {
            due_.reset();
            return tick;
        }
        due_ = due_.value_or(now + pause());
        if (now >= *due_) {
            due_.reset();
            match().step_forward();
            tick.changed = true;
        }
        tick.merge({.again_in = due_.value_or(now) - now});
        return tick;
    }

    std::vector<KeyGroup> key_groups() const override {
        if (has_person()) return TableHost::key_groups();
        return {{words()("watch.title"),
                 {{{words()("keys.space-bar")}, words()("replay.go.run")},
                  {{"PgUp", "PgDn"}, words()("replay.keys.turn")},
                  {{"B", "."}, words()("keys.blank")}}}};
    }

private:
    enum class Flow : std::uint8_t { running, paused, stepping };

    bool has_person() const { return play::has_person(game().seats()); }

    bool is_presented() const override { return !has_person(); }

    /// The entry from which the turn began that the latest move was in.
    std::size_t start_of_told_turn() const {
        return game().history().start_of_turn(std::max<std::size_t>(game().now(), 1) - 1);
    }

    /// A whole turn's story stays up for longer than a single move.
    ui::Time pause() const {
        const bool is_between_turns = game().history().current().begins_turn && game().now() > 0;
        if (flow_ == Flow::stepping) return ui::Time(is_between_turns ? 0 : 450);
        return watch_paces[pace_].pause / (is_between_turns ? 1 : 5);
    }

    TableOptions options() const override {
        // The game's own pace leaves a person time to answer a bot's move.
        if (has_person()) return {.pacing = {.holds_bots = flow_ == Flow::paused, .needs_audience = true}};
        return {.pacing = {.holds_bots = flow_ == Flow::paused || game().history().has_future(),
                           .needs_audience = true,
                           .pause = pause()},
                .front = game().history()[start_of_told_turn()].position->mover()};
    }

    void step_back() {
        // A clicker has no other way out.
        if (game().now() == 0) return app().go_back();

        flow_ = Flow::paused;
        match().go_to(start_of_told_turn());
    }

    /// The bot's, for the latest move of the turn that was a real choice.
    std::string reason() const {
        for (std::size_t entry = game().now(); entry > start_of_told_turn(); --entry) {
            const auto found = reasons_.find(game().history()[entry].serial);
            if (found != reasons_.end() && !found->second.is_routine) return explain(found->second, words());
        }
        return "";
    }

    void note_change(const play::Change& change) override {
        // The game is saved from the time that a person first has a seat.
        if (has_person() && match().store() == nullptr) {
            match().drop_future();
            app().save_changes(match());
        }
        if (change.reason) reasons_[game().history().current().serial] = *change.reason;
        if ((change.ended_turn || game().is_over()) && flow_ == Flow::stepping) flow_ = Flow::paused;
    }

    bool start_rematch() override {
        if (has_person()) return false;
        is_new_ = true;
        flow_ = Flow::running;
        reasons_.clear();
        host(app().open_match(with_bots(rematch_of(game(), app().random()), level_)));
        return true;
    }

    void build_own(Canvas& canvas, const Rect& strip) override {
        // Space goes to the focus.
        if (std::exchange(is_new_, false)) canvas.focus("watch/run");
        Rect area = draw_strip(canvas, strip);
        std::vector<Rect> rows = area.cut_right(canvas.is_television() ? 300 : 700, 24).rows(2, 10);
        if (game().now() == 0) {
            draw_narration(canvas, area, {{words()("replay.beginning")}}, words()("watch.about"));
        } else {
            draw_narration(canvas, area,
                           game().module().story_of(game(), start_of_told_turn() + 1, game().now(), words()), reason());
        }
        std::vector<Button> buttons = transport();
        if (!canvas.is_television()) {
            ui::fitted_button_row(canvas, rows[0], std::move(buttons));
            canvas.text(rows[1].cut_left(130, gap), words()("watch.take-over"),
                        plain(text_size::body, mist, Align::right));
            return ui::button_row(canvas, rows[1], seat_buttons());
        }
        // The seats are in the menu too.
        ui::button(canvas, rows[1], std::move(buttons.back()));
        buttons.pop_back();
        for (Button& each : buttons) each.label.clear();
        ui::button_row(canvas, rows[0], std::move(buttons));
    }

    std::vector<Button> transport() {
        const std::optional<Seat> mover = game().to_move();
        const std::string over = mover ? "" : words()("refused.game-over");
        const bool runs = flow_ == Flow::running;
        const std::string no_way_back = match().store() != nullptr ? words()("watch.persons-game") : "";
        return {{.control = {.id = "watch/back",
                             .action = [this] { step_back(); },
                             .refusal = no_way_back,
                             .tip = words()("replay.go.turn-back"),
                             .key = ui::keys::page_up},
                 .icon = "to-start"},
                {{.id = "watch/run",
                  .action = [this, runs] { flow_ = runs ? Flow::paused : Flow::running; },
                  .refusal = over,
                  .key = has_person() ? ui::Key() : ui::keys::space},
                 words()(runs ? "watch.pause" : "game.continue"),
                 runs ? "pause" : "play",
                 runs ? Tone::plain : Tone::primary},
                {{.id = "watch/step",
                  .action = [this, mover] { mover ? void(flow_ = Flow::stepping) : app().go_back(); },
                  .refusal = mover && !game().is_bot(*mover) ? words()("watch.persons-move") : "",
                  .key = ui::keys::page_down},
                 words()(mover ? "watch.step" : "setup.back"),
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
    std::map<std::size_t, sim::Reason> reasons_;  // by the serial of their entries
    std::optional<ui::Time> due_;
};

}  // namespace

void start_watching(App& app, const GameScreens& game, const WatchChoices::Choice& choice, std::size_t seats,
                    sim::Level level) {
    play::Options options = choice.options;
    options[play::players_option] = seats;
    if (choice.fit_to_seats) choice.fit_to_seats(options, seats);
    try {
        const play::Session dealt =
            game.module().start(app.library().content(game.id()), options, app.random().next_seed(), app.words());
        app.visit(std::make_unique<WatchedGame>(app, with_bots(dealt, level), level));
    } catch (const InputError& error) {
        app.warn(error.what());
    }
}

}  // namespace gamenight::shell
