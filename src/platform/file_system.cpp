#include "platform/file_system.hpp"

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
    File file(
        std::fopen((access == Access::folder ? path / "." : path).c_str(), access == Access::write ? "wbe" : "rbe"));
    if (!file) return tl::unexpected(error_unless(false));
    return file;
}

std::error_code FileSystem::write(const File& file, std::string_view bytes) {
    return error_unless(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                        std::fflush(file.get()) == 0);
}

std::error_code FileSystem::sync(const File& file) {
    return error_unless(fsync(fileno(file.get())) == 0);
}

std::error_code FileSystem::close(File file) {
    return error_unless(std::fclose(file.release()) == 0);
}

std::error_code FileSystem::link(const std::filesystem::path& existing, const std::filesystem::path& second_name) {
    std::error_code error;
    create_hard_link(existing, second_name, error);
    return error;
}

std::error_code FileSystem::rename(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::error_code FileSystem::try_lock(const File& file) {
    return error_unless(flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0);
}

FileSystem& real_file_system() {
    static FileSystem real;
    return real;
}

}  // namespace gamenight::platform
