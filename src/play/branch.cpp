#include "play/branch.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {

namespace {

void give_to_person(SeatConfig& seat) {
    seat.bot.reset();
    seat.stands_in = false;
}

}  // namespace

bool keeps_secrets(const Session& game) {
    const History& history = game.history();
    return game.module().facts().has_secrets && !game.is_sandbox() && history[history.size() - 1].position->mover();
}

Session opened_for_replay(Session game) {
    for (std::size_t at = 0; at < game.seats().size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        if (!keeps_secrets(game) || seat == lone_person(game.seats())) game.seat_config(seat).open_hand = true;
    }
    return game;
}

Session branch_at(Session game, std::size_t entry, Random& random) {
    if (keeps_secrets(game)) {
        const SeatConfigs seats = game.seats();
        const std::size_t start = game.history().start_of_turn(entry);
        game = Session(game.content(), game.module().dealt_for_branch(game, start, lone_person(seats), random),
                       game.setup());
        game.set_seats(seats);
    } else {
        game.go_to(entry);
        game.drop_future();
    }
    if (const std::optional<Seat> mover = game.to_move(); mover && !has_person(game.seats()))
        give_to_person(game.seat_config(*mover));
    game.make_branch();
    return game;
}

SeatConfigs seats_for_next_game(const Session& finished) {
    SeatConfigs seats = finished.seats();
    for (SeatConfig& seat : seats) {
        if (seat.stands_in) give_to_person(seat);
    }
    return seats;
}

Session rematch_of(const Session& finished, Random& random) {
    Session next = finished.module().start_rematch(finished, random);
    next.set_seats(seats_for_next_game(finished));
    return next;
}

}  // namespace gamenight::play
