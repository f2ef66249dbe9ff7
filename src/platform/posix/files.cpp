#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace gamenight::platform {

namespace {

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

}  // namespace

tl::expected<File, std::error_code> FileSystem::open(const std::filesystem::path& path, Access access) {
    const bool is_folder = access == Access::folder || access == Access::lock;
    File file(std::fopen((is_folder ? path / "." : path).c_str(), access == Access::write ? "wbe" : "rbe"));
    if (!file) return tl::unexpected(error_unless(false));
    return file;
}

std::error_code FileSystem::sync(const File& file) {
#ifdef __APPLE__
    // There fsync leaves the bytes in the drive's cache. Not every file system has this.
    if (fcntl(fileno(file.get()), F_FULLFSYNC) == 0) return {};
#endif
    return error_unless(fsync(fileno(file.get())) == 0);
}

std::error_code FileSystem::rename(const std::filesystem::path& from, const std::filesystem::path& to) {
    return error_unless(std::rename(from.c_str(), to.c_str()) == 0);
}

std::error_code FileSystem::try_lock(const File& file) {
    return error_unless(flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0);
}

std::filesystem::file_time_type written_at(const std::filesystem::path& file) {
    std::error_code gone;
    return last_write_time(file, gone);
}

}  // namespace gamenight::platform
