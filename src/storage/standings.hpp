// What the results add up to.
#pragma once

#include <map>

#include "storage/records.hpp"

namespace gamenight::storage {

struct Score {
    int played = 0;
    int won = 0;

    bool operator==(const Score&) const = default;
};

/// All the games of the person who goes by one name.
struct Career {
    std::string name;
    std::map<std::string_view, Score> scores{};  // by the game's id
    GameRecords games{};                         // the latest first

    Score score_in(std::string_view game) const { return scores.contains(game) ? scores.at(game) : Score{}; }
    Score total() const;
};

/// Whoever played last comes first. Bots have none. A numbered seat goes by its name in these words.
std::vector<Career> careers_in(GameRecords games, const text::Words& words);

/// The games that one of two people won and the other lost.
struct Rivalry {
    std::string rival;
    int won = 0;
    int lost = 0;

    bool operator==(const Rivalry&) const = default;
};

/// The longest first.
std::vector<Rivalry> rivalries_of(const Career& career);

/// The latest game that people played, and those that led up to it with no long break.
GameRecords latest_evening(const GameRecords& games);

/// The counted games of this kind that all of these people won together.
GameRecords wins_of_team(const GameRecords& games, const play::GameModule& game, const text::Names& team);

}  // namespace gamenight::storage
