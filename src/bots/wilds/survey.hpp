// Climbs by random parties, counted by what took part in them: the measure of the content's balance.
#pragma once

#include <map>

#include "bots/advice.hpp"
#include "bots/runner.hpp"
#include "wilds/move.hpp"
#include "wilds/setup.hpp"

namespace gamenight::bots {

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
    std::map<wilds::CharacterId, WinRate> characters;
    std::map<wilds::ClassId, WinRate> classes;

    // How many won games each was used in.
    std::map<wilds::Verb, std::size_t> verbs;
    std::map<wilds::SkillId, std::size_t> skills;

    Survey& operator+=(const Survey& other);
    bool operator==(const Survey&) const = default;
};

struct Outing {
    wilds::GiantId giant{};
    wilds::Difficulty difficulty = wilds::Difficulty::normal;
    std::size_t climbers = 2;
    Level level = Level::normal;
};

Survey survey(const wilds::Content& content, const Outing& outing, const Batch& batch);

}  // namespace gamenight::bots
