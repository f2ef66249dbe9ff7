// Kilta as the rest of the program sees it, without its screens.
#pragma once

#include "games/kilta/rules/game.hpp"
#include "play/typed.hpp"

namespace gamenight::kilta {

const play::GameModule& game_module();

/// A new game by the ids in the packs.
struct Request {
    std::size_t players = min_players;
    std::vector<std::string> sets{};  // random if none
};

/// What is left to chance comes from `seed`. Throws InputError.
Setup setup_for(const Content& content, const Request& request, std::uint64_t seed, const text::Words& words);

/// `check_setup` must have accepted the set-up.
play::Session start_game(const play::SharedContent& content, const Setup& setup, std::uint64_t seed);

}  // namespace gamenight::kilta
