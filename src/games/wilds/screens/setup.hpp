#pragma once

#include "games/wilds/journey.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

std::unique_ptr<Screen> make_wilds_setup(App& app);
/// With the first giant on easy, whatever was played last.
std::unique_ptr<Screen> make_first_wilds_setup(App& app);

/// For the people of a finished game, and if that was a climb, with the same climbers and another giant.
std::unique_ptr<Screen> make_next_wilds_setup(App& app, const play::Session& finished);

/// The next climb of a journey.
struct NextClimb {
    Journey journey;
    JourneyMap map;
    Road road;
};

/// Where players join and leave a journey. Its giant is given.
std::unique_ptr<Screen> make_journey_setup(App& app, NextClimb next);

/// Two random climbers against the first giant, on easy.
void quick_start_wilds(App& app);

}  // namespace gamenight::wilds::screens
