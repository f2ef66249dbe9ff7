#include "platform/files.hpp"

#include <algorithm>

#include "platform/native.hpp"
#include "platform/paths.hpp"

namespace gamenight::platform {

namespace {

std::error_code write_and_sync(const std::filesystem::path& path, std::string_view contents, FileSystem& disk) {
    auto file = disk.open(path, Access::write);
    if (!file) return file.error();
    if (const std::error_code error = disk.write(*file, contents)) return error;
    if (const std::error_code error = disk.sync(*file)) return error;
    return disk.close(std::move(*file));
}

/// A spare is no reason to fail a write. Some file systems have no links.
void keep_spare(const std::filesystem::path& path, const std::filesystem::path& spare, FileSystem& disk) {
    std::error_code ignored;
    std::filesystem::remove(spare, ignored);
    if (disk.link(path, spare)) copy_file(path, spare, ignored);
}

/// So that a rename outlasts a power cut. The file is in place whether or not this works.
void sync_folder(const std::filesystem::path& folder, FileSystem& disk) {
    if (const auto handle = disk.open(folder, Access::folder)) disk.sync(*handle);
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view contents, const std::filesystem::path& spare,
                FileSystem& disk) {
    std::error_code ignored;
    // The link stays, and what it leads to is replaced.
    if (is_symlink(path, ignored)) {
        if (const auto target = canonical(path, ignored); !target.empty())
            return write_file(target, contents, spare, disk);
    }
    const auto existing = std::filesystem::status(path, ignored);
    if (exists(existing) && !is_regular_file(existing))
        throw std::system_error(make_error_code(std::errc::invalid_argument), to_utf8(path) + ": is not a plain file");

    std::filesystem::path temporary = path;
    temporary += '.' + std::to_string(native::process_id()) + ".tmp";
    std::error_code error = write_and_sync(temporary, contents, disk);
    if (!error && !spare.empty() && exists(existing)) keep_spare(path, spare, disk);
    if (!error) error = disk.rename(temporary, path);
    if (!error) return sync_folder(path.parent_path(), disk);
    std::filesystem::remove(temporary, ignored);
    throw std::system_error(error, to_utf8(path) + ": cannot be written");
}

void remove_unfinished_writes(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& path : entries_in(folder, [](const auto& each) { return each.extension() == ".tmp"; }))
        std::filesystem::remove(path, ignored);
}

std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder,
                                              const std::function<bool(const std::filesystem::path&)>& is_wanted) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
        if (!to_utf8(at->path().filename()).starts_with('.') && is_wanted(at->path())) paths.push_back(at->path());
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder) {
    return entries_in(folder, [](const std::filesystem::path& path) {
        std::error_code unknown;
        return is_directory(path, unknown);
    });
}

}  // namespace gamenight::platform
