// Climbs by random parties, counted by what took part in them: the measure of the content's balance.
#pragma once

#include <map>

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/setup.hpp"
#include "sim/advice.hpp"
#include "sim/runner.hpp"

namespace gamenight::wilds {

struct WinRate {
    std::size_t games = 0;
    std::size_t wins = 0;

    double percent() const { return games == 0 ? 0 : 100.0 * static_cast<double>(wins) / static_cast<double>(games); }
    WinRate& operator+=(const WinRate& other);
    bool operator==(const WinRate&) const = default;
};

struct Survey {
    WinRate all;
    std::size_t unfinished = 0;
    std::map<int, std::size_t> wins_by_turns;

    // Of the games that each was in.
    std::map<CharacterId, WinRate> characters;
    std::map<ClassId, WinRate> classes;

    // How many won games each was used in.
    std::map<Verb, std::size_t> verbs;
    std::map<SkillId, std::size_t> skills;

    Survey& operator+=(const Survey& other);
    bool operator==(const Survey&) const = default;
};

struct Outing {
    GiantId giant{};
    Difficulty difficulty = Difficulty::normal;
    std::size_t climbers = 2;
    sim::Level level = sim::Level::normal;
    std::vector<MutationId> mutations{};
};

Survey survey(const Content& content, const Outing& outing, const sim::Batch& batch);

}  // namespace gamenight::wilds
