// The people who play at this screen, and how they last sat down.
#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "play/content_library.hpp"
#include "play/seats.hpp"
#include "storage/damage.hpp"
#include "storage/records.hpp"

namespace gamenight::storage {

struct KeptPlayer {
    std::string name;
    play::Look look;
};

struct Group {
    std::vector<KeptPlayer> players{};                  // whoever played last comes first
    play::SeatConfigs seats{};                          // of the latest set-up, of any game
    std::map<std::string, Json, std::less<>> setups{};  // the rest of each game's latest, by the game's id

    /// Null if nobody of this name is kept.
    const KeptPlayer* find(std::string_view name) const;
    /// Null if the game has never been set up.
    Json setup_of(std::string_view game) const;
    void forget(std::string_view name);
    void set_look(std::string_view name, play::Look look);
    /// Remembers the seats, and keeps each person among them who has a name and a look.
    void sit_down(play::SeatConfigs table);
    /// A look that as few of the players as possible have a part of.
    play::Look spare_look(std::vector<play::Look> also_taken = {}) const;
};

/// The people in these results, for a user who has kept no players yet. Names that a game gave its seats are left out.
Group group_in(const GameRecords& games, const play::ContentLibrary& library);

class GroupFile {
public:
    /// With no file, the group lasts only as long as this object. It is `at_first` until the file exists.
    explicit GroupFile(std::filesystem::path file = {}, Group at_first = {})
        : file_(std::move(file)), group_(std::move(at_first)) {}

    const Group& group() const { return group_; }
    /// A damaged file is set aside. Throws InputError.
    std::optional<Damage> read();
    /// The file is read first, so that another running copy's changes stay. Throws InputError or std::system_error,
    /// and then the change is made but not stored.
    std::optional<Damage> change(const std::function<void(Group&)>& make);

private:
    std::filesystem::path file_;
    Group group_;
};

}  // namespace gamenight::storage
