#include "games/pig/rules/game.hpp"

namespace gamenight::pig {
namespace {

void tell(std::vector<Event>* events, const Event& event) {
    if (events != nullptr) events->push_back(event);
}

void pass_die(Table& table) {
    table.at_stake = 0;
    table.active = seat_after(table.active, 1, table.seat_count());
    ++table.turn;
}

void roll(State& state, std::vector<Event>* events) {
    state.die = 1 + static_cast<int>(state.streams[0].below(die_faces));
    tell(events, Rolled{state.active, state.die});
    if (state.die == losing_face) return pass_die(state);
    state.at_stake += state.die;
}

void hold(Table& table, std::vector<Event>* events) {
    tell(events, Held{table.active, table.at_stake});
    table.banked[index(table.active)] += table.at_stake;
    if (winners(table).empty()) return pass_die(table);
    // No new turn begins, so the result counts only those that were played.
    table.at_stake = 0;
    tell(events, Won{table.active});
}

}  // namespace

State new_game(const Content& content, const Setup& setup, std::uint64_t seed) {
    State state;
    state.content = &content;
    state.active = setup.first;
    for (std::size_t seat = 0; seat < setup.seats; ++seat) state.banked.push_back(0);
    state.streams = Random::streams<1>(seed);
    return state;
}

Setup rematch(const Setup& setup, const Table& /*finished*/, Random& /*random*/) {
    // Going first is an advantage, so it goes round.
    return {setup.seats, seat_after(setup.first, 1, setup.seats)};
}

std::optional<Seat> to_move(const Table& table) {
    return winners(table).empty() ? std::optional(table.active) : std::nullopt;
}

SeatSet winners(const Table& table) {
    return table.banked[index(table.active)] >= table.content->goal ? SeatSet(table.active) : SeatSet();
}

std::optional<Refusal> check(const Table& table, const Move& move) {
    if (!to_move(table)) return Refusal{"refused.game-over"};
    if (index(move.seat) >= table.seat_count()) return Refusal{"refused.no-such-seat"};
    if (move.seat != table.active) return Refusal{"refused.not-your-move"};
    if (move.action == Action::hold && table.at_stake == 0) return Refusal{"pig.refused.roll-first"};
    return std::nullopt;
}

std::optional<Refusal> apply(State& state, const Move& move, std::vector<Event>* events) {
    if (const auto refusal = check(state, move)) return refusal;
    switch (move.action) {
        case Action::roll: roll(state, events); break;
        case Action::hold: hold(state, events); break;
    }
    return std::nullopt;
}

void for_each_move(const Table& table, const MoveVisitor<Move>& visit) {
    for (const Action action : {Action::roll, Action::hold}) {
        const Move move{table.active, action};
        if (!check(table, move) && !visit(move)) return;
    }
}

std::optional<Reveal> reveal_in(const Event& event, Seat /*mover*/) {
    return std::holds_alternative<Rolled>(event) ? std::optional(die_rolled) : std::nullopt;
}

State deal(const View& seen, Random& random) {
    return {seen, Random::streams<1>(random.next_seed())};
}

std::optional<std::string_view> broken_invariant(const State& state) {
    if (index(state.active) >= state.seat_count()) return "nobody has the die";
    if (state.die == losing_face && state.at_stake != 0) return "points have outlived a 1";
    return std::nullopt;
}

}  // namespace gamenight::pig
