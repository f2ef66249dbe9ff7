#pragma once

#include <ctime>
#include <filesystem>
#include <string_view>
#include <vector>

namespace gamenight::session {

struct SaveFile {
    std::filesystem::path path;
    std::time_t written = 0;
};

/// A file for each game. Finished ones move to a folder of their own, out of the menu's way.
class SaveFolder {
public:
    explicit SaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// A name that no other game has, even in another running copy of the program.
    std::filesystem::path new_path(std::string_view game) const;

    /// Throws std::system_error, and then the save that was there is still whole.
    void write(const std::filesystem::path& path, std::string_view save, bool finished) const;

    /// Throws std::system_error.
    void remove(const std::filesystem::path& path) const;

    /// The latest first.
    std::vector<SaveFile> unfinished() const;
    std::vector<SaveFile> finished() const { return SaveFolder(folder_ / "finished").unfinished(); }

private:
    std::filesystem::path folder_;
};

}  // namespace gamenight::session
