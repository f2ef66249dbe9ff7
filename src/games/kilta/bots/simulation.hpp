// Batches of games between bots.
#pragma once

#include "games/kilta/rules/setup.hpp"
#include "sim/tally.hpp"

namespace gamenight::kilta {

struct Tally {
    sim::Lengths lengths;
    std::vector<sim::Record> entrants;

    Tally& operator+=(const Tally& other);
};

/// The first seat starts, and the entrants move on by one seat for each game.
Tally simulate(const Content& content, const sim::SetupMaker<Setup>& make_setup,
               const std::vector<sim::Level>& entrants, const sim::Batch& batch);

}  // namespace gamenight::kilta
