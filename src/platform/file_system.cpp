#include "platform/file_system.hpp"

#include <cerrno>

namespace gamenight::platform {

namespace {

std::error_code stdio_error_unless(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

}  // namespace

std::error_code FileSystem::write(const File& file, std::string_view bytes) {
    return stdio_error_unless(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                              std::fflush(file.get()) == 0);
}

std::error_code FileSystem::close(File file) {
    return stdio_error_unless(std::fclose(file.release()) == 0);
}

std::error_code FileSystem::link(const std::filesystem::path& existing, const std::filesystem::path& second_name) {
    std::error_code error;
    create_hard_link(existing, second_name, error);
    return error;
}

FileSystem& real_file_system() {
    static FileSystem real;
    return real;
}

}  // namespace gamenight::platform
