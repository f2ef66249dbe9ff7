#include "storage/save_folder.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "json/files.hpp"
#include "platform/files.hpp"
#include "platform/folder_lock.hpp"
#include "platform/paths.hpp"

namespace gamenight::storage {
namespace {

std::string game_in(const std::filesystem::path& name) {
    const std::string stem = platform::to_utf8(name.stem());
    return stem.substr(0, stem.find('-'));
}

std::size_t hash_of(std::string_view save) {
    return std::hash<std::string_view>()(save);
}

}  // namespace

std::filesystem::path SaveFolder::new_path(std::string_view game) const {
    return folder_ / fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}.json", game, fmt::localtime(std::time(nullptr)),
                                 std::random_device()());
}

play::Opened SaveFolder::read(const std::filesystem::path& file, const std::filesystem::path& name,
                              const play::ContentLibrary& library, const text::Words& words) {
    const std::string save = read_file(file, disk_);
    play::Opened opened = open_document(parse_json(save, platform::to_utf8(file)), library, words);
    note_seen(name, save);
    return opened;
}

Reopened SaveFolder::open(const std::filesystem::path& path, const play::ContentLibrary& library,
                          const text::Words& words) {
    try {
        return {read(path, path, library, words)};
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError& damaged) {
        const platform::FolderLock lock(folder_, disk_);
        try {
            play::Opened spare = read(spare_of(path), path, library, words);
            return {std::move(spare), Damage{damaged.faults().front(), put_aside(path)}};
        } catch (const InputError&) {
            throw InputError(damaged.faults());
        }
    }
}

/// Returns where the damaged file now is. In a folder that cannot be written, it stays.
std::filesystem::path SaveFolder::put_aside(const std::filesystem::path& path) const {
    std::error_code error;
    std::filesystem::path kept = place_for_damaged(path);
    // A copy, so that the game has a file at every instant.
    if (!copy_file(path, kept, error)) return path;
    std::filesystem::rename(spare_of(path), path, error);
    return kept;
}

void SaveFolder::note_seen(const std::filesystem::path& path, std::string_view save) {
    const std::scoped_lock lock(mutex_);
    last_seen_[path] = hash_of(save);
}

bool SaveFolder::has_seen(const std::filesystem::path& file) const {
    const std::scoped_lock lock(mutex_);
    return last_seen_.contains(file);
}

bool SaveFolder::may_replace(const std::filesystem::path& file) const {
    if (std::error_code unknown; !exists(file, unknown)) return true;
    const std::size_t stored = hash_of(read_stored(file));
    const std::scoped_lock lock(mutex_);
    const auto seen = last_seen_.find(file);
    return seen != last_seen_.end() && seen->second == stored;
}

std::string SaveFolder::read_stored(const std::filesystem::path& file) const {
    try {
        return read_file(file, disk_);
    } catch (const InputError& error) {
        // Like any failed write, this is tried again at the next move.
        throw std::system_error(make_error_code(std::errc::io_error), error.what());
    }
}

void SaveFolder::keep_earlier_ending(const std::filesystem::path& archive, std::string_view save) const {
    if (!exists(archive)) return;
    const std::string earlier = read_stored(archive);
    if (earlier == save) return;
    std::filesystem::path kept = archive;
    for (int number = 1; exists(kept); ++number)
        kept.replace_filename(archive.stem()) += fmt::format("-ending-{}.json", number);
    platform::write_file(kept, earlier, "", disk_);
    std::error_code stays_new;
    last_write_time(kept, platform::written_at(archive), stays_new);
}

std::filesystem::path SaveFolder::write(const std::filesystem::path& path, std::string_view save, bool finished) {
    const std::filesystem::path folder = finished ? folder_ / "finished" : folder_;
    create_directories(folder);
    const platform::FolderLock lock(folder_, disk_);
    if (lock.is_held()) platform::remove_unfinished_writes(folder);

    std::filesystem::path name = path.filename();
    // When an undo brings a finished game back, its archive stays until the game is finished again.
    const std::filesystem::path former = folder_ / name;
    const bool leaves_former = finished && may_replace(former);
    // The archive of this very game, from before an undo, may be one that this program has never opened.
    const bool is_own_archive = leaves_former && exists(former) && !has_seen(folder / name);
    const bool was_finished_elsewhere = !exists(former) && !may_replace(folder_ / "finished" / name);
    if (was_finished_elsewhere || (!is_own_archive && !may_replace(folder / name)))
        name = new_path(game_in(name)).filename();
    if (finished && exists(former)) keep_earlier_ending(folder / name, save);
    platform::write_file(folder / name, save, finished ? "" : spare_of(folder / name), disk_);
    note_seen(folder / name, save);

    if (std::error_code not_there; leaves_former && std::filesystem::remove(former, not_there))
        std::filesystem::remove(spare_of(former), not_there);
    return folder_ / name;
}

bool SaveFolder::remove(const SaveFile& listed) const {
    const platform::FolderLock lock(folder_, disk_);
    if (platform::written_at(listed.path) != listed.stamp) return false;
    std::filesystem::remove(listed.path);
    std::filesystem::remove(spare_of(listed.path));
    return true;
}

std::vector<SaveFile> SaveFolder::unfinished() const {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
    for (const auto& path : json_files_in(folder_)) {
        const auto written = platform::written_at(path);
        if (written != std::filesystem::file_time_type::min()) found.emplace_back(written, path);
    }
    std::ranges::sort(found, std::greater());

    std::vector<SaveFile> files;
    for (const auto& [written, path] : found) {
        const auto time = std::chrono::time_point_cast<std::chrono::seconds>(std::chrono::file_clock::to_sys(written));
        files.push_back({path, std::chrono::system_clock::to_time_t(time), written});
    }
    return files;
}

}  // namespace gamenight::storage
