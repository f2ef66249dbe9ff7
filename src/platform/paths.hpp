// Where things are kept, and the one conversion between paths and the program's UTF-8 text.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gamenight::platform {

/// With slashes between its parts, on every system.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(std::string_view text);

/// Whether a path in UTF-8 is absolute. It is quicker than making one to ask.
bool is_absolute(std::string_view path);

/// The folder that holds `data/` and `assets/`: `$GAMENIGHT_RESOURCES`, or else the nearest `share/gamenight` above the
/// running program, or else the fallback.
std::filesystem::path resource_folder();

/// The fonts that the build has put among the program's own resources.
std::filesystem::path font_folder();

/// Defined by the build, in cmake/fallback_folder.cpp: its own resources, or the package that it was built against.
const char* fallback_folder();

/// Empty if it is not known.
std::filesystem::path home_folder();

/// The root of each drive, on a system that has more than one root.
std::vector<std::filesystem::path> drives();

/// The folder for this user's saves and settings, if one can be made.
std::optional<std::filesystem::path> user_folder();

/// A new folder that lasts as long as the object.
class TemporaryFolder {
public:
    /// Throws std::system_error.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace gamenight::platform
