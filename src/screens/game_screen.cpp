#include "screens/game_screen.hpp"

#include "bots/explain.hpp"
#include "screens/dialog.hpp"
#include "screens/game/game_menu.hpp"
#include "screens/replay.hpp"
#include "screens/setup_frame.hpp"

namespace gamenight::screens {

template <Game G>
GameScreen<G>::GameScreen(App& app, session::Session<G> game, std::filesystem::path save)
    : app_(app), game_(std::move(game)), keeper_(app, std::move(save)), bots_(app.random().next_seed()) {
    if (game_.id().empty()) game_.set_id(session::new_game_id());
}

template <Game G>
void GameScreen<G>::save() {
    if (options().kept) keeper_.keep(game_);
}

template <Game G>
void GameScreen<G>::play(const typename G::Move& move) {
    if (options().locked.empty() && (host_ == nullptr || host_->lets_through(move))) {
        perform(move);
    } else {
        while (step_back()) {
        }
    }
}

template <Game G>
bool GameScreen<G>::perform(const typename G::Move& move, const std::optional<bots::Reason>& reason) {
    const int turn = game_.turn();
    const bool was_to_move = game_.to_move() == move.seat;
    if (game_.play(move)) return false;
    asks_to_undo_ = false;
    bots_.note_move(move.seat, was_to_move);
    shown_since_.reset();
    adviser_.forget();
    note_move(move, game_.turn() != turn);
    save();
    if (host_ != nullptr) host_->note_move(move, reason);
    return true;
}

template <Game G>
void GameScreen<G>::step_forward() {
    if (!game_.history().has_future()) return;
    const int turn = game_.turn();
    game_.go_to(game_.history().now() + 1);
    const std::optional<typename G::Move> move = game_.latest_move();
    if (!move) return settle_after_leap();
    bots_.start_afresh();
    adviser_.forget();
    note_move(*move, game_.turn() != turn);
    save();
}

template <Game G>
void GameScreen<G>::change(const std::function<void(session::Session<G>&)>& how) {
    how(game_);
    settle_after_leap();
}

template <Game G>
void GameScreen<G>::undo(session::Undo kind) {
    asks_to_undo_ = !game_.undo(kind);
    has_undone_ = !asks_to_undo_;
    if (has_undone_) settle_after_leap();
}

template <Game G>
void GameScreen<G>::settle_after_leap() {
    bots_.start_afresh();
    shown_since_.reset();
    ending_put_aside_ = asks_to_undo_ = false;
    chart_.reset();
    adviser_.forget();
    has_leapt_ = true;
    note_undo();
    save();
    if (host_ != nullptr) host_->note_leap();
}

template <Game G>
std::string GameScreen<G>::why_no_undo() const {
    const TableOptions now = options();
    return now.locked.empty() && now.undo == TableOptions::Undo::off ? words()("undo.off") : now.locked;
}

template <Game G>
Button GameScreen<G>::undo_button() {
    const std::optional<session::UndoStep> step = game_.next_undo();
    const bool is_free = app_.settings().free_undo || game_.is_sandbox() || options().undo == TableOptions::Undo::free;
    std::string refusal = why_no_undo();
    if (refusal.empty() && !step) refusal = words()("undo.nothing");
    const bool stops = refusal.empty() && step->reveal && !is_free;
    return {{.id = "undo",
             .action = [this, is_free] { undo(is_free ? session::Undo::free : session::Undo::fair); },
             .refusal = std::move(refusal),
             .tip = stops ? words()("undo.stops", {{"why", explain(*step->reveal, words())}}) : words()("undo.tip"),
             .key = ui::ctrl({'z'})},
            words()("undo.undo"),
            "undo"};
}

template <Game G>
Button GameScreen<G>::redo_button() {
    const auto redo = [this] {
        if (game_.redo()) settle_after_leap();
    };
    std::string refusal = why_no_undo();
    if (refusal.empty() && !game_.history().has_future()) refusal = words()("undo.nothing-to-redo");
    return {{.id = "redo",
             .action = redo,
             .refusal = std::move(refusal),
             .tip = words()("undo.redo-tip"),
             .key = ui::ctrl({'y'})},
            words()("undo.redo"),
            "redo"};
}

template <Game G>
void GameScreen<G>::build_undo_question(Canvas& canvas) {
    draw_question(canvas, {"undo",
                           words()("undo.question"),
                           explain(*game_.next_undo()->reveal, words()) + ' ' + words()("undo.question-text"),
                           {{"undo/cancel", [this] { asks_to_undo_ = false; }}, words()("undo.keep")},
                           {{"undo/agree", [this] { undo(session::Undo::agreed); }}, words()("undo.agree"), "undo"}});
}

template <Game G>
void GameScreen<G>::build_waiting_bots(Canvas& canvas) {
    const Rect box{canvas.bounds().centre().x - 440, 16, 880, 84};
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"bots/panel"});
    Rect inside = box.inset(gap);
    ui::button(canvas, inside.cut_right(260, gap),
               {{"bots/go-on", [this] { game_.drop_future(); }}, words()("undo.bots-go-on"), "play", Tone::primary});
    canvas.text(inside.inset(8, 0), words()("undo.bots-wait"), plain(24, parchment));
}

template <Game G>
std::vector<KeyGroup> GameScreen<G>::key_groups() const {
    return {{words()("keys.this-game"), table_keys()}};
}

template <Game G>
void GameScreen<G>::change_sitter(Seat seat, const session::SeatConfig& sitter) {
    if (!options().fixed_seats) this->seat(seat, sitter);
}

template <Game G>
void GameScreen<G>::seat(Seat seat, const session::SeatConfig& sitter) {
    game_.sitter(seat) = sitter;
    asks_to_undo_ = false;
    bots_.note_sitters_changed();
    adviser_.forget();
    note_sitters_changed();
    save();
}

template <Game G>
ui::Tick GameScreen<G>::tick(ui::Time now) {
    constexpr ui::Time polling{15};
    ui::Tick tick{.changed = adviser_.poll()};
    if (adviser_.is_thinking()) tick.again_in = polling;
    // A bot's move would wipe out what can be redone.
    const TableOptions allowed = options();
    const bool bots_wait = allowed.bots_wait || is_interrupted() || game_.history().has_future();
    if (bots_wait || !shown_since_) shown_since_ = now;
    if (bots_wait) return tick;

    const auto* advice = bots_.poll(game_);
    if (advice != nullptr &&
        now >= *shown_since_ + allowed.bot_pause.value_or(pause_before(advice->move) * 100 / app_.settings().speed)) {
        // A copy, since playing it clears the advice.
        const auto [move, reason] = *advice;
        perform(move, reason);
        tick.changed = true;
    }
    if (!bots_.is_idle(game_)) tick.again_in = polling;
    return tick;
}

template <Game G>
Button GameScreen<G>::hint_button(std::string refusal) {
    const auto ask = [this] { adviser_.ask(game_, host_ != nullptr ? host_->own_hint() : std::nullopt); };
    if (adviser_.is_thinking()) refusal = words()("game.hint-coming");
    if (std::string none = options().no_hint; !none.empty()) refusal = std::move(none);
    if (std::string locked = options().locked; !locked.empty()) refusal = std::move(locked);
    return {{.id = "hint", .action = ask, .refusal = std::move(refusal), .key = {'h'}}, words()("game.hint"), "hint"};
}

template <Game G>
std::optional<Hint<typename G::Move>> GameScreen<G>::hint() const {
    const auto& advice = adviser_.advice();
    if (!advice) return std::nullopt;
    return {{advice->move, explain(advice->reason, words())}};
}

template <Game G>
Button GameScreen<G>::menu_button() {
    if (shows_ending())
        return {{"menu", [this] { ending_put_aside_ = false; }}, words()("game.result"), "crown", Tone::primary};
    return {
        {.id = "menu", .action = [this] { menu_open_ = true; }, .key = ui::keys::escape}, words()("game.menu"), "menu"};
}

template <Game G>
void GameScreen<G>::back() {
    if (std::exchange(asks_to_undo_, false)) return;
    if (shows_ending()) {
        ending_put_aside_ = !ending_put_aside_ || step_back();
    } else {
        menu_open_ = !menu_open_ && !step_back();
    }
}

template <Game G>
void GameScreen<G>::build(Canvas& canvas) {
    if (std::exchange(has_leapt_, false)) canvas.settle();
    if (std::exchange(has_undone_, false)) canvas.sound(ui::Sound::undo);
    if (shows_ending() && !ending_put_aside_) {
        build_end_screen(canvas);
    } else {
        build_table(canvas);
    }
    // These keys work where there is no room for their buttons, too.
    for (const Button& each : {undo_button(), redo_button()}) {
        if (each.control.enabled())
            canvas.shortcut(path("key", each.control.id), each.control.key, each.control.action);
    }
    const std::optional<Seat> mover = game_.to_move();
    if (mover && game_.sitters()[index(*mover)].bot && game_.history().has_future() && !options().bots_wait)
        build_waiting_bots(canvas);
    if (asks_to_undo_) build_undo_question(canvas);
    if (menu_open_) build_menu(canvas);
}

template <Game G>
void GameScreen<G>::build_menu(Canvas& canvas) {
    const TableOptions allowed = options();
    GameMenu menu{.close = [this] { menu_open_ = false; }, .is_saved = allowed.kept && keeper_.is_saving()};
    if (!allowed.fixed_seats) {
        for (const std::string& name : names()) {
            const Seat seat = id_at<Seat>(menu.seats.size());
            const auto reseat = [this, seat](const session::SeatConfig& next) { change_sitter(seat, next); };
            menu.seats.push_back({name, seat_options(seat)});
            menu.seats.back().options.push_back(sitter_button(seat, game_.sitters()[index(seat)], reseat, words()));
        }
        menu.options = table_options();
        menu.options.push_back(replay_button("menu/replay"));
    }
    draw_game_menu(canvas, app_, std::move(menu));
}

template <Game G>
void GameScreen<G>::build_end_screen(Canvas& canvas) {
    Rect area = canvas.bounds().centred(1880, 1040);
    const Rect buttons = area.cut_bottom(76, gap);
    Rect side = area.cut_right(780, gap);
    build_ending(canvas, {area, side.cut_top(470, gap)});
    if (!chart_) chart_ = chart_of(game_);
    draw_chart(canvas, side, *chart_, names(), words());
    canvas.panel(buttons, raised(dark_panel));
    ui::button_row(canvas, buttons.inset(8),
                   {leave_button(app_, "ending/menu"),
                    settings_button(app_),
                    undo_button(),
                    replay_button("ending/replay"),
                    {{"ending/table", [this] { ending_put_aside_ = true; }}, words()("game.see-table"), "eye"},
                    {{"ending/rematch", [this] { start_rematch(); }}, words()("game.rematch"), "play", Tone::primary}},
                   gap);
}

template <Game G>
Button GameScreen<G>::replay_button(std::string id) {
    const auto replay = [this] {
        session::Session<G> played = game_;
        played.drop_future();
        show_replay(app_, std::move(played));
    };
    return {{std::move(id), replay}, words()("replay.title"), "replay"};
}

template <Game G>
void GameScreen<G>::start_rematch() {
    if (host_ != nullptr && host_->start_rematch()) return;
    start_game<G>(app_, game_.box(), game_.rematch_setup(app_.random()), game_.sitters());
}

template class GameScreen<Kilta>;
template class GameScreen<Wilds>;

}  // namespace gamenight::screens
