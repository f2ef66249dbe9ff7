// The commands in which bots play.
#pragma once

#include "bots/advice.hpp"
#include "cli/command.hpp"

namespace gamenight::cli {

struct Simulation {
    std::size_t games = 0;
    bool timings = false;
};

/// `request` gets as many players as there are entrants.
Exit simulate(const Context& context, const Simulation& simulation, session::KiltaRequest request,
              const std::vector<bots::Level>& entrants);
Exit simulate(const Context& context, const Simulation& simulation, session::WildsRequest request, bots::Level level);
Exit hint(const Context& context, const std::filesystem::path& file, bots::Level level);

/// Spends about `seconds` on each measurement of the games. `only` is `games`, `window` or empty.
Exit bench(const Context& context, double seconds, std::string_view only);

/// A number with so many places after the decimal point, which in Finnish is a comma.
std::string decimal(const text::Words& words, double value, int places);

}  // namespace gamenight::cli
