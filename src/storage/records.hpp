// The results of finished games.
#pragma once

#include <ctime>
#include <filesystem>
#include <map>
#include <mutex>

#include "play/game_module.hpp"
#include "play/session.hpp"
#include "storage/damage.hpp"

namespace gamenight::storage {

struct PlayerRecord {
    std::string name;
    bool bot = false;
    bool won = false;
    bool stands_in = false;  // a bot finished the game, or played most of it, for the person of this name

    bool is_person() const { return !bot || stands_in; }
    bool operator==(const PlayerRecord&) const = default;
};

struct GameRecord {
    std::string id;
    const play::GameModule* game = nullptr;
    std::time_t ended = 0;
    int turns = 0;
    std::vector<PlayerRecord> players{};
    Json details{};          // the game's own
    bool is_branch = false;  // it went on from another game, or from a copy of its save
    std::string save{};      // the name of its file

    bool was_won() const { return std::ranges::any_of(players, &PlayerRecord::won); }
    bool was_won_by(std::string_view name) const;
    /// It is no branch, and no bot stood in for a person.
    bool counts() const { return !is_branch && std::ranges::none_of(players, &PlayerRecord::stands_in); }
    text::Names names() const;
    /// Those who are not bots, each once.
    text::Names people() const;
};

/// The earliest first.
using GameRecords = std::vector<GameRecord>;

/// The game must be over. `names` are by seat.
GameRecord record_of(const play::Session& game, const text::Names& names, std::time_t ended);

/// An id that no other game has.
std::string new_game_id();

/// The file of results. One thread may add to it while another reads.
class Records {
public:
    /// With no file, they last only as long as this object.
    explicit Records(play::Games known, std::filesystem::path file = {})
        : known_(std::move(known)), file_(std::move(file)) {}

    /// A damaged file is set aside. Throws InputError.
    std::optional<Damage> read();
    /// Replaces an earlier result of the same game and save. The file is read first, so that another running copy's
    /// results stay. Throws InputError or std::system_error, and then the result is stored with the next one that can
    /// be.
    std::optional<Damage> add(const GameRecord& game);

    /// As they are now. It never waits for the disk.
    std::shared_ptr<const GameRecords> games() const;

private:
    GameRecords read_file() const;
    std::optional<Damage> refresh();
    void publish(GameRecords games);

    play::Games known_;
    std::filesystem::path file_;
    std::mutex writing_;  // guards `unstored_`, and is held while the file is in use
    GameRecords unstored_;
    mutable std::mutex publishing_;
    std::shared_ptr<const GameRecords> games_ = std::make_shared<GameRecords>();
};

}  // namespace gamenight::storage
