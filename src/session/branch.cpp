#include "session/branch.hpp"

#include "session/people.hpp"

namespace gamenight::session {

template <Game G>
bool keeps_secrets(const Session<G>& game) {
    const History<G>& history = game.history();
    return std::same_as<G, Kilta> && !game.is_sandbox() && to_move(history[history.size() - 1].state);
}

template <Game G>
Session<G> opened_for_replay(Session<G> game) {
    for (std::size_t at = 0; at < game.sitters().size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        if (!keeps_secrets(game) || seat == only_person(game.sitters())) game.sitter(seat).open_hand = true;
    }
    return game;
}

template <Game G>
Session<G> branch_at(Session<G> game, std::size_t entry, Random& random) {
    if (keeps_secrets(game)) {
        const auto seen = game.view_after(start_of_turn(game.history(), entry), only_person(game.sitters()));
        game = Session<G>(game.box(), deal(seen, random), game.sitters());
    } else {
        game.go_to(entry);
        game.drop_future();
    }
    if (const std::optional<Seat> mover = game.to_move(); mover && !has_person(game.sitters()))
        game.sitter(*mover).bot.reset();
    return game;
}

template bool keeps_secrets(const Session<Kilta>&);
template bool keeps_secrets(const Session<Wilds>&);
template Session<Kilta> opened_for_replay(Session<Kilta>);
template Session<Wilds> opened_for_replay(Session<Wilds>);
template Session<Kilta> branch_at(Session<Kilta>, std::size_t, Random&);
template Session<Wilds> branch_at(Session<Wilds>, std::size_t, Random&);

}  // namespace gamenight::session
