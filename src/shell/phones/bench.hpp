#pragma once

#include "play/command_context.hpp"
#include "shell/game_screens.hpp"
#include "sim/benchmark.hpp"

namespace gamenight::shell {

/// A phone in every seat of the real window's game, over the loopback address. None if the game has no phones.
std::vector<sim::Figure> bench_phones(const play::CommandContext& context, const AllScreens& games,
                                      const GameScreens& game, std::size_t taps, ui::Time idle);

}  // namespace gamenight::shell
