#include "support/faulty_disk.hpp"

#include <cstdlib>
#include <utility>

namespace gamenight::test {

void FaultyDisk::break_at(std::size_t call, Mishap mishap) {
    call_ = call;
    mishap_ = mishap;
    calls_.clear();
}

std::vector<std::string> FaultyDisk::mend() {
    call_ = SIZE_MAX;
    return std::exchange(calls_, {});
}

bool FaultyDisk::strikes(const char* name) {
    calls_.emplace_back(name);
    return mishap_ == Mishap::all_fail ? calls_.size() > call_ : calls_.size() - 1 == call_;
}

std::error_code FaultyDisk::fail() const {
    if (mishap_ == Mishap::killed) std::_Exit(killed_status);
    return make_error_code(std::errc::no_space_on_device);
}

tl::expected<platform::File, std::error_code> FaultyDisk::open(const std::filesystem::path& path,
                                                               platform::Access access) {
    if (strikes("open")) return tl::unexpected(fail());
    return FileSystem::open(path, access);
}

std::error_code FaultyDisk::write(const platform::File& file, std::string_view bytes) {
    if (!strikes("write")) return FileSystem::write(file, bytes);
    FileSystem::write(file, bytes.substr(0, bytes.size() / 2));
    return fail();
}

std::error_code FaultyDisk::sync(const platform::File& file) {
    return strikes("sync") ? fail() : FileSystem::sync(file);
}

std::error_code FaultyDisk::close(platform::File file) {
    const std::error_code error = FileSystem::close(std::move(file));
    return strikes("close") ? fail() : error;
}

std::error_code FaultyDisk::link(const std::filesystem::path& existing, const std::filesystem::path& second_name) {
    return strikes("link") ? fail() : FileSystem::link(existing, second_name);
}

std::error_code FaultyDisk::rename(const std::filesystem::path& from, const std::filesystem::path& to) {
    return strikes("rename") ? fail() : FileSystem::rename(from, to);
}

std::error_code FaultyDisk::try_lock(const platform::File& file) {
    return strikes("lock") ? fail() : FileSystem::try_lock(file);
}

}  // namespace gamenight::test
