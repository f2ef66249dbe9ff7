#include "screens/played_games.hpp"

#include "session/bot_seats.hpp"
#include "session/requests.hpp"

namespace gamenight::test {

std::string long_name(Seat seat) {
    return std::array{"Anna-Maija Hämäläine", "Väinämöinen Wuorimaa", "Marja-Liisa Mömmölä",
                      "Maximilian Wahlström"}[index(seat)];
}

template <Game G>
session::Session<G> played_game(std::size_t most_moves) {
    const session::SharedContent<G>& box = library().box<G>();
    typename G::Setup setup;
    if constexpr (std::same_as<G, Kilta>) {
        setup = session::setup_for(box->content, {.players = max_seats}, 1, english());
    } else {
        setup = session::setup_for(box->content, {.giant = "otso", .random_climbers = max_seats}, 1, english());
    }
    session::Session<G> game = session::start(box, setup, 1);
    game.set_id(std::string(G::id));
    for (std::size_t at = 0; at < max_seats; ++at) game.sitter(id_at<Seat>(at)).name = long_name(id_at<Seat>(at));
    session::Bot<G> bot(bots::Level::easy, Random(1));
    while (!game.is_over() && game.history().now() < most_moves) {
        const Seat mover = *game.to_move();
        if (game.play(bot.decide(game.view(mover), mover).move)) FAIL("a bot's move is refused");
    }
    return game;
}

template <Game G>
void shelve(Desk& desk, const session::Session<G>& game) {
    session::SaveFolder& folder = *desk.app().saves();
    folder.write(folder.new_path(G::id), compact(game.save()), game.is_over());
    if (game.is_over()) desk.app().record(session::record_of(game, game.given_names(), 0));
    desk.restart();
    desk.app().set_language(Language::english);
    desk.driver().rebuild();
}

template session::Session<Kilta> played_game(std::size_t);
template session::Session<Wilds> played_game(std::size_t);
template void shelve(Desk&, const session::Session<Kilta>&);
template void shelve(Desk&, const session::Session<Wilds>&);

}  // namespace gamenight::test
