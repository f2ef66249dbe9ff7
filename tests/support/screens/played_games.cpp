#include "support/screens/played_games.hpp"

namespace gamenight::test {

std::string long_name(Seat seat) {
    return std::array{"Anna-Maija Hämäläine", "Väinämöinen Wuorimaa", "Marja-Liisa Mömmölä",
                      "Maximilian Wahlström"}[index(seat)];
}

template <Game G>
TypedSession<G> played_game(std::size_t most_moves) {
    const play::SharedContent& content = library().content(G::id);
    TypedSession<G> game(content->game->start(
        content, {{play::players_option, max_seats}, {"giant", std::string("otso")}}, 1, english()));
    game.set_id(std::string(G::id));
    for (std::size_t at = 0; at < max_seats; ++at) game.seat_config(id_at<Seat>(at)).name = long_name(id_at<Seat>(at));
    const auto bot = game.module().make_bot(sim::Level::easy, Random(1));
    while (!game.is_over() && game.history().now() < most_moves) {
        const Seat mover = *game.to_move();
        if (game.play(bot->think(*game.observe(mover), mover, {})->move, english())) FAIL("a bot's move is refused");
    }
    return game;
}

template <Game G>
void shelve(Desk& desk, const TypedSession<G>& game) {
    storage::SaveFolder& folder = *desk.app().saves();
    folder.write(folder.new_path(G::id), compact(game.save()), game.is_over());
    if (game.is_over()) desk.record(storage::record_of(game, game.given_names(), 0));
    desk.restart();
    desk.app().set_language(Language::english);
    desk.driver().rebuild();
}

template TypedSession<Kilta> played_game(std::size_t);
template TypedSession<Wilds> played_game(std::size_t);
template void shelve(Desk&, const TypedSession<Kilta>&);
template void shelve(Desk&, const TypedSession<Wilds>&);

}  // namespace gamenight::test
