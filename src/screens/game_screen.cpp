#include "screens/game_screen.hpp"

#include "session/requests.hpp"

namespace gamenight::screens {
namespace {

/// Returns what went wrong, if anything did.
template <Game G>
std::optional<std::string> store(const App& app, const session::Session<G>& game, std::filesystem::path& save) {
    if (!app.saves()) return std::nullopt;
    if (save.empty()) save = app.saves()->new_path(G::id);
    try {
        app.saves()->write(save, game.save(), game.is_over());
        return std::nullopt;
    } catch (const std::system_error& error) {
        return app.words()("app.game-unsaved", {{"cause", error.what()}});
    }
}

}  // namespace

template <Game G>
void start_game(App& app, const session::SharedBox<G>& box, const typename G::Setup& setup,
                std::vector<session::Sitter> sitters) {
    session::Session<G> game = session::start(box, setup, app.random().next_seed(), std::move(sitters));
    std::filesystem::path save;
    if (const auto failure = store(app, game, save)) app.warn(*failure);
    app.show_game({std::move(game), std::nullopt}, save);
}

template <Game G>
GameScreen<G>::GameScreen(App& app, session::Session<G> game, std::filesystem::path save)
    : app_(app), game_(std::move(game)), save_(std::move(save)) {}

template <Game G>
void GameScreen<G>::save() {
    const auto failure = store(app_, game_, save_);
    // Play goes on, and one warning serves until saving works again.
    if (failure && !save_failed_) app_.warn(*failure);
    save_failed_ = failure.has_value();
}

template <Game G>
void GameScreen<G>::play(const typename G::Move& move) {
    const int turn = game_.state().turn;
    if (game_.play(move)) return;
    note_move(move, game_.state().turn != turn);
    save();
}

template <Game G>
void GameScreen<G>::change_sitter(Seat seat, session::Sitter sitter) {
    game_.sitter(seat) = std::move(sitter);
    save();
}

template <Game G>
Button GameScreen<G>::menu_button() {
    if (game_.is_over())
        return {{"menu", [this] { ending_put_aside_ = false; }}, words()("game.result"), "crown", Tone::primary};
    return {{"menu", [this] { menu_open_ = true; }}, words()("game.menu"), "menu"};
}

template <Game G>
void GameScreen<G>::back() {
    if (game_.is_over()) {
        ending_put_aside_ = !ending_put_aside_ || step_back();
    } else {
        menu_open_ = !menu_open_ && !step_back();
    }
}

template <Game G>
void GameScreen<G>::build(Canvas& canvas) {
    if (game_.is_over() && !ending_put_aside_) return build_end_screen(canvas);
    build_table(canvas);
    if (menu_open_) build_menu(canvas);
}

template <Game G>
void GameScreen<G>::build_menu(Canvas& canvas) {
    constexpr float row = 62;
    const Action close = [this] { menu_open_ = false; };
    const text::Names seats = names();
    const bool has_options = !seat_options(Seat{}).empty();
    const float seat_rows = has_options ? static_cast<float>(seats.size()) * (row + 10) + 20 : 0;

    ui::shade(canvas, "menu/outside", close);
    const Rect box = canvas.bounds().centred(900, 370 + seat_rows);
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"menu/panel"});
    Rect area = box.inset(32);
    canvas.text(area.cut_top(56, 20), words()("game.menu"), title(44, parchment, Align::centre));
    for (std::size_t at = 0; has_options && at < seats.size(); ++at) {
        Rect line = area.cut_top(row, 10);
        canvas.text(line.cut_left(270, gap), seats[at], title(28, parchment));
        ui::button_row(canvas, line, seat_options(id_at<Seat>(at)));
    }
    ui::button_row(canvas, area.cut_bottom(row + 10, gap),
                   {{{"menu/leave", [this] { app_.show_menu(); }}, words()("game.leave"), "left"},
                    {{"menu/close", close}, words()("game.continue"), "play", Tone::primary}},
                   gap);
    if (!save_failed_ && app_.saves())
        canvas.text(area.cut_bottom(50, gap), words()("game.is-saved"), plain(22, mist, Align::centre));
    std::vector<Button> options = table_options();
    options.insert(options.end(), {full_screen_button(app_), language_button(app_)});
    options.back().control.id = "menu/language";
    ui::button_row(canvas, area.cut_bottom(row), std::move(options), gap);
}

template <Game G>
void GameScreen<G>::build_end_screen(Canvas& canvas) {
    Rect area = canvas.bounds().centred(1100, 900);
    const Rect buttons = area.cut_bottom(84, 20);
    build_ending(canvas, area);
    ui::button_row(canvas, buttons,
                   {{{"ending/menu", [this] { app_.show_menu(); }}, words()("game.leave"), "left"},
                    language_button(app_),
                    {{"ending/table", [this] { ending_put_aside_ = true; }}, words()("game.see-table"), "eye"},
                    {{"ending/rematch", [this] { start_rematch(); }}, words()("game.rematch"), "play", Tone::primary}},
                   gap);
}

template <Game G>
void GameScreen<G>::start_rematch() {
    start_game<G>(app_, game_.box(), rematch_setup(), game_.sitters());
}

template class GameScreen<Kilta>;
template class GameScreen<Wilds>;
template void start_game<Kilta>(App&, const session::SharedBox<Kilta>&, const kilta::Setup&,
                                std::vector<session::Sitter>);
template void start_game<Wilds>(App&, const session::SharedBox<Wilds>&, const wilds::Setup&,
                                std::vector<session::Sitter>);

}  // namespace gamenight::screens
