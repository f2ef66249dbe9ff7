// Leviathan Wilds as the rest of the program sees it, without its screens.
#pragma once

#include "games/wilds/rules/game.hpp"
#include "play/typed.hpp"

#include <map>

namespace gamenight::wilds {

const play::GameModule& game_module();

/// A new climb by the ids in the packs.
struct Request {
    std::string giant;
    std::vector<std::string> climbers{};  // each `character:class`; random if none
    std::string difficulty = "normal";
    std::size_t random_climbers = 1;
    std::vector<std::string> mutations{};

    static Request from(const play::Options& options, std::size_t usual_climbers);
};

/// What is left to chance comes from `seed`. Throws InputError.
Setup setup_for(const Content& content, const Request& request, std::uint64_t seed, const text::Words& words);

play::OptionSpec mutations_option();

/// Those of the ids that the content has.
template <class Id, class Definition>
std::vector<Id> known_among(const Catalogue<Id, Definition>& catalogue, const std::vector<std::string>& ids) {
    std::vector<Id> known;
    for (const std::string& id : ids) {
        if (const auto found = catalogue.find(id)) known.push_back(*found);
    }
    return known;
}

/// `check_setup` must have accepted the set-up.
play::Session start_game(const play::SharedContent& content, const Setup& setup, std::uint64_t seed);

Setup setup_of(const play::Session& game);

/// A climber's baggage by the ids in the packs.
struct BaggageIds {
    std::vector<std::string> mushrooms{};
    std::vector<std::string> injuries{};

    bool operator==(const BaggageIds&) const = default;
};

/// By character.
using TeamBaggage = std::map<std::string, BaggageIds>;

/// What a result tells of a climb, beyond who won.
struct PartyMember {
    std::string character;
    std::string climber_class;
    std::optional<sim::Level> bot{};

    bool operator==(const PartyMember&) const = default;
};

struct ClimbRecord {
    std::string giant;
    Difficulty difficulty{};
    int crystals_left = 0;
    std::string box{};  // empty for the standard rules
    std::vector<std::string> mutations{};
    std::optional<JourneyMark> journey{};
    TeamBaggage baggage{};             // that goes on with the journey
    std::vector<PartyMember> party{};  // of a journey's climb, by seat

    bool operator==(const ClimbRecord&) const = default;
};

/// From the `details` of a result of this game.
ClimbRecord climb_in(const Json& details);

/// Of the entries from `first` to `last`.
std::vector<Events> events_by_move(const play::Session& game, std::size_t first, std::size_t last);

}  // namespace gamenight::wilds
