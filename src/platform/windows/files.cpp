#include "platform/files.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <chrono>
#include <thread>

namespace gamenight::platform {

namespace {

std::error_code error_unless(BOOL succeeded) {
    return succeeded != 0 ? std::error_code()
                          : std::error_code(static_cast<int>(GetLastError()), std::system_category());
}

HANDLE handle_of(const File& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file.get())));
}

}  // namespace

tl::expected<File, std::error_code> FileSystem::open(const std::filesystem::path& path, Access access) {
    // A rename is written through, so a folder needs no syncing.
    if (access == Access::folder) return tl::unexpected(make_error_code(std::errc::not_supported));
    const bool writes = access == Access::write;
    // A folder itself cannot be locked.
    const std::filesystem::path name = access == Access::lock ? path / ".lock" : path;
    HANDLE handle = CreateFileW(name.c_str(), writes ? GENERIC_WRITE : GENERIC_READ,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                writes                   ? CREATE_ALWAYS
                                : access == Access::lock ? OPEN_ALWAYS
                                                         : OPEN_EXISTING,
                                access == Access::lock ? FILE_ATTRIBUTE_HIDDEN : FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return tl::unexpected(error_unless(FALSE));
    File file(_fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY), writes ? "wb" : "rb"));
    if (file) return file;
    CloseHandle(handle);
    return tl::unexpected(make_error_code(std::errc::too_many_files_open));
}

std::error_code FileSystem::sync(const File& file) {
    return error_unless(FlushFileBuffers(handle_of(file)));
}

std::error_code FileSystem::rename(const std::filesystem::path& from, const std::filesystem::path& to) {
    // A file cannot be replaced while anybody reads it, as a virus scanner does for a moment.
    for (int tries = 1;; ++tries) {
        const std::error_code error =
            error_unless(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (tries == 100 || (error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION))
            return error;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

std::error_code FileSystem::try_lock(const File& file) {
    OVERLAPPED start{};
    const std::error_code error =
        error_unless(LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start));
    return error.value() == ERROR_LOCK_VIOLATION ? make_error_code(std::errc::operation_would_block) : error;
}

/// The standard library's has whole seconds only.
std::filesystem::file_time_type written_at(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == 0)
        return std::filesystem::file_time_type::min();
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days epoch = std::chrono::January / 1 / 1601;
    const Ticks ticks((std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32) + facts.ftLastWriteTime.dwLowDateTime);
    return std::chrono::file_clock::from_sys(epoch + ticks);
}

}  // namespace gamenight::platform
