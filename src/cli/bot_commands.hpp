// The commands in which bots play.
#pragma once

#include "bots/advice.hpp"
#include "cli/command.hpp"
#include "text/figures.hpp"

namespace gamenight::cli {

struct Simulation {
    std::size_t games = 0;
    bool timings = false;

    // Only in Wilds.
    bool csv = false;
    bool lists_runs = false;
    std::optional<std::size_t> replay{};  // a run, counted from 1, to print in place of the report
    std::vector<std::string> rivals{};
    std::filesystem::path rival_pack{};
};

/// `request` gets as many players as there are entrants.
Exit simulate(const Context& context, const Simulation& simulation, session::KiltaRequest request,
              const std::vector<bots::Level>& entrants);

/// The giant and the difficulty may each be `all`, or several with commas between.
Exit simulate(const Context& context, const Simulation& simulation, session::WildsRequest request, bots::Level level);
Exit hint(const Context& context, const std::filesystem::path& file, bots::Level level);

/// Spends about `seconds` on each measurement of the games. `only` is `games`, `window` or empty.
Exit bench(const Context& context, double seconds, std::string_view only);

/// By the wall clock on two threads: lone climbers, over every giant and difficulty. With less than a second to spend
/// it plays that share of them, and scales the time up.
double seconds_for_a_thousand_climbs(const Context& context, double seconds);

}  // namespace gamenight::cli
