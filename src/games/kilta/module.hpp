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
    std::vector<std::string> with{};  // among the random ones
    Boxes boxes = Boxes::base;        // that those come from
};

/// The options that say which sets a game has.
std::vector<play::OptionSpec> set_options();
Request request_in(const play::Options& options, std::size_t players);

/// What is left to chance comes from `seed`. Throws InputError.
Setup setup_for(const Content& content, const Request& request, std::uint64_t seed, const text::Words& words);

/// `check_setup` must have accepted the set-up.
play::Session start_game(const play::SharedContent& content, const Setup& setup, std::uint64_t seed);
/// The same, but whoever starts holds one of each card of that set.
play::Session start_with_set_in_hand(const play::SharedContent& content, const Setup& setup, SetId set,
                                     std::uint64_t seed);

}  // namespace gamenight::kilta
