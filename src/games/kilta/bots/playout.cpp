#include "games/kilta/bots/playout.hpp"

#include <stdexcept>

#include "games/kilta/bots/bot.hpp"
#include "games/kilta/bots/levels.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/rules.hpp"
#include "platform/system.hpp"

namespace gamenight::kilta {
namespace {

/// The bots' streams follow the game's own.
Random merchant_stream(const State& state, std::size_t seat) {
    return Random(state.chance.seed, Chance::stream_count + seat);
}

bool is_forced(const Table& table) {
    int moves = 0;
    return for_each_move(table, [&](const Move& /*move*/) { return ++moves < 2; });
}

Playout play_to_the_end(State& state, const auto& play_for) {
    Playout playout;
    open_turn(state, nullptr);
    for (auto seat = to_move(state); seat && state.turn <= max_playout_turns; seat = to_move(state), ++playout.moves) {
        play_for(*seat);
    }
    playout.winner = winner(state);
    playout.turns = std::min(state.turn, max_playout_turns);
    return playout;
}

}  // namespace

Playout play_out(State state, std::span<const sim::Level> seats, const PlayoutWatch& watch) {
    std::vector<Bot> bots;
    bots.reserve(seats.size());
    for (const sim::Level level : seats) bots.emplace_back(level, merchant_stream(state, bots.size()));

    return play_to_the_end(state, [&](Seat seat) {
        const View seen = view(state, {seat});
        const bool timed = watch.on_decision && !is_forced(seen);
        const double start = timed ? platform::thread_seconds() : 0;
        const sim::Advice<Move> advice = bots[index(seat)].decide(seen, seat);
        if (timed) watch.on_decision(seat, platform::thread_seconds() - start);
        if (watch.on_move) watch.on_move(state, advice);
        if (const Verdict refusal = apply(state, advice.move, nullptr)) {
            throw std::logic_error("a bot's move was refused: " + std::string(refusal->rule));
        }
    });
}

Playout play_out_randomly(State state) {
    Random random = merchant_stream(state, 0);
    TechniqueLimit limit;
    return play_to_the_end(state, [&](Seat /*seat*/) {
        const Move move = ai::random_move(state, limit.allows_more(state), random);
        limit.count(move);
        apply_legal(state, move, nullptr);
    });
}

}  // namespace gamenight::kilta
