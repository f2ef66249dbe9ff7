// Wilds' part in the command line.
#pragma once

#include "play/command_context.hpp"

namespace gamenight::wilds {

std::vector<play::OptionSpec> simulate_command_options();
void simulate_command(const play::CommandContext& context, const play::Options& options);

std::vector<sim::Figure> bench_command(const play::CommandContext& context, double seconds);

}  // namespace gamenight::wilds
