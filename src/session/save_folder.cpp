#include "session/save_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "formats/files.hpp"

namespace gamenight::session {

std::filesystem::path SaveFolder::new_path(std::string_view game) const {
    return folder_ / fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}.json", game, fmt::localtime(std::time(nullptr)),
                                 std::random_device()());
}

void SaveFolder::write(const std::filesystem::path& path, std::string_view save, bool finished) const {
    const std::filesystem::path folder = finished ? folder_ / "finished" : folder_;
    create_directories(folder);
    formats::write_file(folder / path.filename(), save);
    // An undo can bring a finished game back.
    std::error_code not_there;
    std::filesystem::remove((finished ? folder_ : folder_ / "finished") / path.filename(), not_there);
}

void SaveFolder::remove(const std::filesystem::path& path) const {
    std::filesystem::remove(folder_ / path.filename());
    std::filesystem::remove(folder_ / "finished" / path.filename());
}

std::vector<SaveFile> SaveFolder::unfinished() const {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
    for (const auto& path : formats::json_files_in(folder_)) {
        std::error_code gone;
        const auto written = last_write_time(path, gone);
        if (!gone) found.emplace_back(written, path);
    }
    std::ranges::sort(found, std::greater());

    std::vector<SaveFile> files;
    for (const auto& [written, path] : found) {
        const auto time = std::chrono::time_point_cast<std::chrono::seconds>(std::chrono::file_clock::to_sys(written));
        files.push_back({path, std::chrono::system_clock::to_time_t(time)});
    }
    return files;
}

}  // namespace gamenight::session
