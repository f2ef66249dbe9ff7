#include "session/resources.hpp"

#include <cstdlib>

namespace gamenight::session {

std::filesystem::path resource_folder() {
    if (const char* chosen = std::getenv("GAMENIGHT_RESOURCES"); chosen != nullptr && *chosen != '\0') return chosen;
    std::error_code unknown;
    std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", unknown);
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        for (const auto& place : {folder / "share" / "gamenight", folder}) {
            if (exists(place / "data" / "kilta", unknown) && exists(place / "assets", unknown)) return place;
        }
    }
    return fallback_folder();
}

}  // namespace gamenight::session
