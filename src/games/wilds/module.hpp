// Leviathan Wilds as the rest of the program sees it, without its screens.
#pragma once

#include "games/wilds/rules/game.hpp"
#include "play/typed.hpp"

namespace gamenight::wilds {

const play::GameModule& game_module();

/// A new climb by the ids in the packs.
struct Request {
    std::string giant;
    std::vector<std::string> climbers{};  // each `character:class`; random if none
    std::string difficulty = "normal";
    std::size_t random_climbers = 1;

    static Request from(const play::Options& options, std::size_t usual_climbers);
};

/// What is left to chance comes from `seed`. Throws InputError.
Setup setup_for(const Content& content, const Request& request, std::uint64_t seed, const text::Words& words);

/// `check_setup` must have accepted the set-up.
play::Session start_game(const play::SharedContent& content, const Setup& setup, std::uint64_t seed);

Setup setup_of(const play::Session& game);

/// What a result tells of a climb, beyond who won.
struct ClimbRecord {
    std::string giant;
    Difficulty difficulty{};
    int crystals_left = 0;
    std::string box{};  // empty for the standard rules

    bool operator==(const ClimbRecord&) const = default;
};

/// From the `details` of a result of this game.
ClimbRecord climb_in(const Json& details);

/// Of the entries from `first` to `last`.
std::vector<Events> events_by_move(const play::Session& game, std::size_t first, std::size_t last);

}  // namespace gamenight::wilds
