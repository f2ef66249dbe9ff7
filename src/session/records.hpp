// The results of finished games.
#pragma once

#include <algorithm>
#include <ctime>
#include <filesystem>

#include "session/session.hpp"

namespace gamenight::session {

struct PlayerRecord {
    std::string name;
    bool bot = false;
    bool won = false;  // in Wilds, the whole party or nobody

    bool operator==(const PlayerRecord&) const = default;
};

/// What only a game of Wilds has.
struct ClimbRecord {
    std::string giant;
    wilds::Difficulty difficulty{};
    int crystals_left = 0;

    bool operator==(const ClimbRecord&) const = default;
};

struct GameRecord {
    std::string id;
    std::time_t ended = 0;
    int turns = 0;
    std::vector<PlayerRecord> players{};
    std::optional<ClimbRecord> climb{};  // none for Kilta

    bool was_won() const { return std::ranges::any_of(players, &PlayerRecord::won); }
    bool was_won_by(std::string_view name) const;
    text::Names names() const;

    bool operator==(const GameRecord&) const = default;
};

/// The games must be over. `names` are by seat.
GameRecord record_of(const Session<Kilta>& game, const text::Names& names, std::time_t ended);
GameRecord record_of(const Session<Wilds>& game, const text::Names& names, std::time_t ended);

/// An id that no other game has.
std::string new_game_id();

struct Score {
    int played = 0;
    int won = 0;

    bool operator==(const Score&) const = default;
};

/// All the games of the person who goes by one name.
struct Career {
    std::string name;
    Score kilta{};
    Score wilds{};
    std::vector<GameRecord> games{};  // the latest first
};

class Records {
public:
    /// With no file, they last only as long as this object.
    explicit Records(std::filesystem::path file = {}) : file_(std::move(file)) {}

    /// Throws InputError.
    void read();

    /// Replaces an earlier result of the same game. The file is read first, so that one that cannot be is never
    /// written over, and another running copy's results stay. Throws InputError or std::system_error, and then the
    /// result is stored with the next one that can be.
    void add(GameRecord game);

    /// The earliest first.
    const std::vector<GameRecord>& games() const { return games_; }

    /// Whoever played last comes first. Bots have none.
    std::vector<Career> careers() const;

    /// The win in the fewest turns, or else the loss with the fewest crystals left; of equals, the first. A party of
    /// bots alone does not count. Null if there is none.
    const GameRecord* best_climb(std::string_view giant, wilds::Difficulty difficulty) const;

private:
    void keep(GameRecord game);

    std::filesystem::path file_;
    std::vector<GameRecord> games_;
    std::vector<GameRecord> unstored_;
};

}  // namespace gamenight::session
