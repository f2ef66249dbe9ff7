#pragma once

#include <vector>

#include "games/wilds/rules/refusal.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

struct Role {
    CharacterId character{};
    ClassId climber_class{};
};

/// What a climber brings from an earlier climb.
struct Baggage {
    std::vector<MushroomId> mushrooms{};
    std::vector<InjuryId> injuries{};
};

/// The rules only keep this for whoever started the climb.
struct JourneyMark {
    std::string id;
    int climbs_before = 0;

    bool operator==(const JourneyMark&) const = default;
};

struct Setup {
    GiantId giant{};
    std::vector<Role> climbers{};
    Difficulty difficulty = Difficulty::normal;
    std::vector<MutationId> mutations{};
    std::vector<Baggage> baggage{};  // by seat, or none
    std::optional<JourneyMark> journey{};
};

/// How much of a track these steps could fill.
int most_harm_in(const Steps& steps);

Verdict check_setup(const Content& content, const Setup& setup);

/// The start of a game, from a set-up that `check_setup` accepts. The climbers are yet to be placed.
State new_game(const Content& content, const Setup& setup, std::uint64_t seed);

/// Up to `count` climbers, no two with the same character or class.
std::vector<Role> random_roles(const Content& content, std::size_t count, Random& random);

/// For a climb whose set-up was not kept: the hardest difficulty that could start from this position.
Setup setup_suggested_by(const Table& opening);

/// The same party against the same giant, as a climb of its own.
inline Setup rematch(Setup setup, const Table& /*finished*/, Random& /*random*/) {
    setup.journey.reset();
    return setup;
}

}  // namespace gamenight::wilds
