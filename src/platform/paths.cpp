#include "platform/paths.hpp"

#include "platform/native.hpp"
#include "platform/system.hpp"

namespace gamenight::platform {

namespace {

std::filesystem::path own_resources() {
    std::error_code unknown;
    for (auto folder = native::own_program(); folder.has_relative_path();) {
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

std::filesystem::path resource_folder() {
    const std::filesystem::path chosen = native::path_in_variable("GAMENIGHT_RESOURCES");
    return chosen.empty() ? own_resources() : chosen;
}

std::filesystem::path font_folder() {
    return own_resources() / "fonts";
}

std::optional<std::filesystem::path> user_folder() {
    const std::filesystem::path base = native::data_folder();

    if (!base.is_absolute()) return std::nullopt;
    const std::filesystem::path folder = base / "gamenight";
    std::error_code error;
    if (create_directories(folder, error)) permissions(folder, std::filesystem::perms::owner_all, error);
    return is_directory(folder, error) ? std::optional(folder) : std::nullopt;
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / ("gamenight-" + unguessable("abcdefghijklmnopqrstuvwxyz", 12))) {
    if (!create_directory(path_)) throw std::system_error(make_error_code(std::errc::file_exists), to_utf8(path_));
    permissions(path_, std::filesystem::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

}  // namespace gamenight::platform
