#include "screens/game/keeper.hpp"

#include "screens/names.hpp"
#include "session/requests.hpp"

namespace gamenight::screens {

template <Game G>
std::optional<std::string> Keeper<G>::store(const session::Session<G>& game) {
    if (!app_.saves()) return std::nullopt;
    if (save_.empty()) save_ = app_.saves()->new_path(G::id);
    try {
        save_ = app_.saves()->write(save_, writer_.text_of(game), game.is_over());
        return std::nullopt;
    } catch (const std::system_error& error) {
        return app_.words()("app.game-unsaved", {{"cause", error.what()}});
    }
}

template <Game G>
void Keeper<G>::keep(session::Session<G>& game) {
    const std::filesystem::path before = save_;
    auto failure = store(game);
    if (!failure && !before.empty() && save_ != before) {
        // It is now a game of its own, whose result must not replace the other's.
        game.set_id(session::new_game_id());
        failure = store(game);
        app_.warn(app_.words()("app.save-forked"));
    }
    // Play goes on, and one warning serves until saving works again.
    if (failure && !has_failed_) app_.warn(*failure);
    has_failed_ = failure.has_value();
    if (!game.is_over() || !game.counts_in_records()) return;
    const text::Names names = names_at(game.view(std::nullopt), game.sitters(), app_.words());
    app_.record(session::record_of(game, names, std::time(nullptr)));
}

template <Game G>
void start_game(App& app, session::Session<G> game) {
    game.set_id(session::new_game_id());
    Keeper<G> keeper(app, {});
    keeper.keep(game);
    app.show_game({std::move(game), std::nullopt}, keeper.save());
}

template <Game G>
void start_game(App& app, const session::SharedContent<G>& box, const typename G::Setup& setup,
                std::vector<session::SeatConfig> sitters) {
    start_game(app, session::start(box, setup, app.random().next_seed(), std::move(sitters)));
}

template class Keeper<Kilta>;
template class Keeper<Wilds>;
template void start_game(App&, session::Session<Kilta>);
template void start_game(App&, session::Session<Wilds>);
template void start_game<Kilta>(App&, const session::SharedContent<Kilta>&, const kilta::Setup&,
                                std::vector<session::SeatConfig>);
template void start_game<Wilds>(App&, const session::SharedContent<Wilds>&, const wilds::Setup&,
                                std::vector<session::SeatConfig>);

}  // namespace gamenight::screens
