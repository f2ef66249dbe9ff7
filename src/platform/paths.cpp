#include "platform/paths.hpp"

#include <cerrno>
#include <cstdlib>

namespace gamenight::platform {

namespace {

std::filesystem::path path_in_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path own_resources() {
    std::error_code unknown;
    for (auto folder = std::filesystem::read_symlink("/proc/self/exe", unknown); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (auto place = folder / "share" / "gamenight"; exists(place / "data" / "lang", unknown)) return place;
    }
    return from_utf8(fallback_folder());
}

}  // namespace

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

bool is_absolute(std::string_view path) {
    return path.starts_with('/');
}

std::filesystem::path resource_folder() {
    const std::filesystem::path chosen = path_in_variable("GAMENIGHT_RESOURCES");
    return chosen.empty() ? own_resources() : chosen;
}

std::filesystem::path font_folder() {
    return own_resources() / "fonts";
}

std::filesystem::path home_folder() {
    return path_in_variable("HOME");
}

std::optional<std::filesystem::path> user_folder() {
    std::filesystem::path base = path_in_variable("XDG_DATA_HOME");
    // The specification has an empty or a relative value ignored.
    if (!base.is_absolute()) base = home_folder() / ".local" / "share";
    if (!base.is_absolute()) return std::nullopt;
    const std::filesystem::path folder = base / "gamenight";
    std::error_code error;
    if (create_directories(folder, error)) permissions(folder, std::filesystem::perms::owner_all, error);
    return is_directory(folder, error) ? std::optional(folder) : std::nullopt;
}

TemporaryFolder::TemporaryFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "gamenight-XXXXXX").native();
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

}  // namespace gamenight::platform
