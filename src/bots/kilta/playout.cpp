#include "bots/kilta/playout.hpp"

#include <stdexcept>

#include "bots/kilta/bot.hpp"
#include "bots/kilta/levels.hpp"
#include "bots/statistics.hpp"
#include "kilta/moves.hpp"
#include "kilta/rules.hpp"

namespace gamenight::bots {
namespace {

/// The bots' streams follow the game's own.
Random merchant_stream(const kilta::State& state, std::size_t seat) {
    return Random(state.chance.seed, kilta::Chance::stream_count + seat);
}

bool is_forced(const kilta::Table& table) {
    int moves = 0;
    return for_each_move(table, [&](const kilta::Move& /*move*/) { return ++moves < 2; });
}

Playout play_to_the_end(kilta::State& state, const auto& play_for) {
    Playout playout;
    for (auto seat = to_move(state); seat && state.turn <= max_playout_turns; seat = to_move(state), ++playout.moves) {
        play_for(*seat);
    }
    playout.winner = winner(state);
    playout.turns = std::min(state.turn, max_playout_turns);
    return playout;
}

}  // namespace

Playout play_out(kilta::State state, std::span<const Level> seats, const PlayoutWatch& watch) {
    std::vector<KiltaBot> bots;
    bots.reserve(seats.size());
    for (const Level level : seats) bots.emplace_back(level, merchant_stream(state, bots.size()));

    return play_to_the_end(state, [&](Seat seat) {
        const kilta::View seen = view(state, {seat});
        const bool timed = watch.on_decision && !is_forced(seen);
        const double start = timed ? thread_seconds() : 0;
        const Advice<kilta::Move> advice = bots[index(seat)].decide(seen, seat);
        if (timed) watch.on_decision(seat, thread_seconds() - start);
        if (watch.on_move) watch.on_move(state, advice);
        if (const kilta::Verdict refusal = apply(state, advice.move, nullptr)) {
            throw std::logic_error("a bot's move was refused: " + std::string(refusal->rule));
        }
    });
}

Playout play_out_randomly(kilta::State state) {
    Random random = merchant_stream(state, 0);
    TechniqueLimit limit;
    return play_to_the_end(state, [&](Seat /*seat*/) {
        const kilta::Move move = kilta::ai::random_move(state, limit.allows_more(state), random);
        limit.count(move);
        apply_legal(state, move, nullptr);
    });
}

}  // namespace gamenight::bots
