#include "games/wilds/bots/playout.hpp"

#include <stdexcept>

#include "games/wilds/bots/bot.hpp"
#include "games/wilds/bots/harm.hpp"
#include "games/wilds/bots/random_move.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/rules.hpp"
#include "platform/system.hpp"

namespace gamenight::wilds {
namespace {

/// Throwing a mushroom to and fro is free, so turns alone do not bound a climb.
constexpr int max_climb_moves = 100 * max_climb_turns;

/// The bots' streams follow the game's own.
Random climber_stream(std::uint64_t seed, std::size_t seat) {
    return Random(seed, Chance::stream_count + seat);
}

bool goes_on(const State& state, const Climb& climb) {
    return !state.is_over() && state.turn <= max_climb_turns && climb.moves < max_climb_moves;
}

Climb concluded(Climb climb, const State& state) {
    climb.turns = std::min(state.turn, max_climb_turns);
    if (state.is_over()) climb.outcome = state.phase == Phase::won ? Climb::Outcome::won : Climb::Outcome::lost;
    if (climb.outcome != Climb::Outcome::lost) climb.cause = {};
    return climb;
}

bool has_a_choice(const Table& table, Seat seat) {
    int moves = 0;
    for_each_move(table, [&](const Move& move) { return move.seat != seat || ++moves < 2; });
    return moves > 1;
}

class Expedition {
public:
    Expedition(const State& start, sim::Level level, const ClimbWatch& watch)
        : state_(start), seen_(view(start, {})), watch_(watch) {
        // Hard bots plan for the whole party, so one of them thinks for all.
        const std::size_t count = level == sim::Level::hard ? 1 : start.seat_count();
        for (std::size_t seat = 0; seat < count; ++seat) {
            bots_.emplace_back(level, climber_stream(start.chance.seed, seat));
        }
    }

    Climb run() {
        while (goes_on(state_, climb_)) {
            offer_anytime_moves();
            if (const std::optional<Seat> mover = to_move(state_)) play(decision_of(*mover));
        }
        return concluded(climb_, state_);
    }

private:
    Bot& bot_of(Seat seat) { return bots_[index(seat) % bots_.size()]; }

    void offer_anytime_moves() {
        const Seat mover = *to_move(state_);
        for (std::size_t steps = 1; steps < state_.seat_count() && !state_.is_over(); ++steps) {
            const Seat seat = seat_after(mover, steps, state_.seat_count());
            if (seat == to_move(state_)) continue;
            if (const auto advice = timed([&] { return bot_of(seat).interject(seen_, seat); })) play(*advice);
        }
    }

    auto timed(auto think) -> decltype(think()) {
        if (watch_.decision_seconds == nullptr) return think();
        const double start = platform::thread_seconds();
        auto thought = think();
        thinking_ += platform::thread_seconds() - start;
        return thought;
    }

    /// The offers before a decision count towards its time, since that is when a hard bot makes its plan.
    sim::Advice<Move> decision_of(Seat seat) {
        const sim::Advice<Move> advice = timed([&] { return bot_of(seat).decide(seen_, seat); });
        const double seconds = std::exchange(thinking_, 0);
        if (watch_.decision_seconds != nullptr && has_a_choice(state_, seat))
            watch_.decision_seconds->push_back(seconds);
        return advice;
    }

    void play(const sim::Advice<Move>& advice) {
        const State before = state_;
        events_.clear();
        if (const Verdict refusal = apply(state_, advice.move, &events_)) {
            throw std::logic_error("a bot's move was refused: " + std::string(refusal->rule));
        }
        seen_ = view(state_, {});
        ++climb_.moves;
        if (climb_.cause.phrase.empty()) climb_.cause = cause_of_defeat(before, events_).value_or(sim::Reason{});
        if (watch_.on_move) watch_.on_move(before, advice, events_);
    }

    State state_;
    View seen_;  // hands are open, so it is every seat's
    const ClimbWatch& watch_;
    std::vector<Bot> bots_;
    Events events_;
    Climb climb_;
    double thinking_ = 0;  // seconds since the last decision
};

}  // namespace

Climb play_climb(const Content& content, const Setup& setup, sim::Level level, std::uint64_t seed,
                 const ClimbWatch& watch) {
    return Expedition(new_game(content, setup, seed), level, watch).run();
}

Climb play_random_climb(const Content& content, const Setup& setup, std::uint64_t seed) {
    State state = new_game(content, setup, seed);
    Random random = climber_stream(seed, 0);
    Climb climb;
    for (; goes_on(state, climb); ++climb.moves) {
        apply_legal(state, ai::random_move(state, *to_move(state), random), nullptr);
    }
    return concluded(climb, state);
}

}  // namespace gamenight::wilds
