// Batches of games between bots, and what is counted of them.
#pragma once

#include <functional>
#include <vector>

#include "bots/advice.hpp"
#include "bots/runner.hpp"
#include "kilta/setup.hpp"
#include "wilds/setup.hpp"

namespace gamenight::bots {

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

/// One bot or team. Its decisions are timed only if the batch asks for it.
struct Record {
    std::size_t wins = 0;
    std::vector<double> decision_seconds{};

    Record& operator+=(const Record& other);
};

struct KiltaTally {
    Lengths lengths;
    std::vector<Record> entrants;

    KiltaTally& operator+=(const KiltaTally& other);
};

struct Defeats {
    Reason cause;
    std::size_t count = 0;
};

struct WildsTally {
    Lengths lengths;
    Record team;
    std::vector<Defeats> defeats;  // the commonest first

    WildsTally& operator+=(const WildsTally& other);
};

/// Makes a game's set-up from its seed, on any thread.
template <class Setup>
using SetupMaker = std::function<Setup(std::uint64_t)>;

/// The first seat starts, and the entrants move on by one seat for each game.
KiltaTally simulate(const kilta::Content& content, const SetupMaker<kilta::Setup>& make_setup,
                    const std::vector<Level>& entrants, const Batch& batch);

WildsTally simulate(const wilds::Content& content, const SetupMaker<wilds::Setup>& make_setup, Level level,
                    const Batch& batch);

}  // namespace gamenight::bots
