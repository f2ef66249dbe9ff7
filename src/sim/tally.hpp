// Batches of games between bots, and what is counted of them.
#pragma once

#include <functional>
#include <vector>

#include "sim/advice.hpp"
#include "sim/runner.hpp"

namespace gamenight::sim {

/// Unfinished games count in all of these.
struct Lengths {
    std::size_t games = 0;
    std::size_t unfinished = 0;
    std::size_t turns = 0;
    std::size_t moves = 0;

    double mean_turns() const { return static_cast<double>(turns) / static_cast<double>(games); }
    Lengths& operator+=(const Lengths& other);
    bool operator==(const Lengths&) const = default;
};

Lengths length_of(const auto& game, bool finished) {
    return {1, finished ? 0U : 1U, static_cast<std::size_t>(game.turns), static_cast<std::size_t>(game.moves)};
}

/// One bot or team. Its decisions are timed only if the batch asks for it.
struct Record {
    std::size_t wins = 0;
    std::vector<double> decision_seconds{};

    Record& operator+=(const Record& other);
};

/// Makes a game's set-up from its seed, on any thread.
template <class Setup>
using SetupMaker = std::function<Setup(std::uint64_t)>;

}  // namespace gamenight::sim
