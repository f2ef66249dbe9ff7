#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "text/words.hpp"

namespace gamenight::sim {

/// One result of a benchmark.
struct Figure {
    std::string id;  // also its key in JSON
    double value = 0;
    int places = 0;
    std::string_view game_id{};  // these two are set for a figure that every game has
    std::string_view game_name{};
};

/// The phrase `bench.` and the id, without any game's id at its start.
std::string label_of(const Figure& figure, const text::Words& words);

/// How much `play` counts in a second of this thread's CPU time. It gets one seed after another for about `seconds`.
double per_second(double seconds, std::uint64_t seed, const std::function<int(std::uint64_t)>& play);

/// By the wall clock.
double seconds_taken(const std::function<void()>& work);

/// A percentile of some times, by nearest rank.
double milliseconds_at(std::vector<double> seconds, double share);

}  // namespace gamenight::sim
