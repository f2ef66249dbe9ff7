#pragma once

#include <filesystem>
#include <optional>
#include <set>

#include "core/localised.hpp"
#include "storage/damage.hpp"

namespace gamenight::storage {

/// Where the window was on the desktop.
struct StoredWindow {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool is_maximised = false;

    bool operator==(const StoredWindow&) const = default;
};

struct Settings {
    std::optional<Language> language{};  // none until the player picks one, so that the system's is followed
    bool full_screen = false;
    int speed = 100;  // of animations and of the bots' pauses; this and the next two are percentages
    int volume = 70;
    int text_size = 100;
    bool reduced_motion = false;
    bool free_undo = false;
    bool presenter = false;  // the television mode
    std::set<std::string> finished_lessons{};
    std::optional<StoredWindow> window{};

    bool operator==(const Settings&) const = default;
};

/// The defaults, if there is no such file. Throws InputError.
Settings read_settings(const std::filesystem::path& path);

/// Throws std::system_error.
void write_settings(const std::filesystem::path& path, const Settings& settings);

/// Stores only what differs between the two, so that another running copy's changes stay. Throws InputError or
/// std::system_error.
std::optional<Damage> store_changes(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace gamenight::storage
