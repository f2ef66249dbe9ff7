#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>
#include <tl/expected.hpp>

namespace gamenight::platform {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Access : std::uint8_t {
    read,
    write,   // from nothing
    folder,  // to be synced, where the system needs that
    lock,    // of a folder

};

/// The system's calls that storing a file depends on. A test overrides them to make any one of them fail.
class FileSystem {
public:
    FileSystem() = default;
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;
    virtual ~FileSystem() = default;

    virtual tl::expected<File, std::error_code> open(const std::filesystem::path& path, Access access);
    virtual std::error_code write(const File& file, std::string_view bytes);
    /// Waits until what was written is on the disk.
    virtual std::error_code sync(const File& file);
    virtual std::error_code close(File file);
    virtual std::error_code link(const std::filesystem::path& existing, const std::filesystem::path& second_name);
    /// Replaces whatever is at `to`, in one step.
    virtual std::error_code rename(const std::filesystem::path& from, const std::filesystem::path& to);
    /// The lock lasts until the file is closed. If another holds it, the error is `operation_would_block`.
    virtual std::error_code try_lock(const File& file);
};

FileSystem& real_file_system();

}  // namespace gamenight::platform
