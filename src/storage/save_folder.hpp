#pragma once

#include <ctime>
#include <filesystem>
#include <map>
#include <mutex>
#include <string_view>
#include <vector>

#include "platform/file_system.hpp"
#include "play/opening.hpp"
#include "storage/damage.hpp"

namespace gamenight::storage {

struct SaveFile {
    std::filesystem::path path;
    std::time_t written = 0;
    std::filesystem::file_time_type stamp{};  // the same, exactly
};

struct Reopened {
    play::Opened opened;
    std::optional<Damage> damage{};  // if so, this is the save before the damaged one
};

/// A file for each game, with the save before it as a spare. Finished ones move to a folder of their own, out of the
/// menu's way. Several threads may use it at once.
class SaveFolder {
public:
    explicit SaveFolder(std::filesystem::path folder, platform::FileSystem& disk = platform::real_file_system())
        : folder_(std::move(folder)), disk_(disk) {}

    /// A name that no other game has, even in another running copy of the program.
    std::filesystem::path new_path(std::string_view game) const;

    /// Puts a damaged save aside and its spare in its place. Throws InputError, and then no file has changed.
    Reopened open(const std::filesystem::path& path, const play::ContentLibrary& library, const text::Words& words);

    /// Notes that this text has been read from `path` by another way than `open`.
    void note_seen(const std::filesystem::path& path, std::string_view save);

    /// Replaces only what this object last read or wrote at `path`. If anything else is there, as from another copy of
    /// the program, the game gets a new path. Returns the game's path.
    /// Throws std::system_error, and then the save that was there is still whole.
    std::filesystem::path write(const std::filesystem::path& path, std::string_view save, bool finished);

    /// Returns false, and removes nothing, if the file has changed since it was listed. Throws std::system_error.
    bool remove(const SaveFile& listed) const;

    /// The latest first.
    std::vector<SaveFile> unfinished() const;
    std::vector<SaveFile> finished() const { return SaveFolder(folder_ / "finished").unfinished(); }

private:
    play::Opened read(const std::filesystem::path& file, const std::filesystem::path& name,
                      const play::ContentLibrary& library, const text::Words& words);
    std::filesystem::path put_aside(const std::filesystem::path& path) const;

    bool has_seen(const std::filesystem::path& file) const;
    bool may_replace(const std::filesystem::path& file) const;
    /// Throws std::system_error.
    std::string read_stored(const std::filesystem::path& file) const;
    /// A game that was undone may end otherwise the second time. Its first archive then gets a longer name.
    void keep_earlier_ending(const std::filesystem::path& archive, std::string_view save) const;

    std::filesystem::path folder_;
    platform::FileSystem& disk_;
    mutable std::mutex mutex_;                                // for the next
    std::map<std::filesystem::path, std::size_t> last_seen_;  // the hash of a game's save, by its path
};

}  // namespace gamenight::storage
