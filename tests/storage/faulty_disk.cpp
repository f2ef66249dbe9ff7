#include "storage/faulty_disk.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace gamenight::test {
namespace {

FaultyDisk* mounted = nullptr;

/// The real call, or else `instead` and an error.
auto pass_on(const char* name, auto real, auto instead) {
    if (mounted == nullptr || !mounted->strikes(name)) return real();
    const auto result = instead();
    mounted->fail();
    return result;
}

int refused() {
    return -1;
}

}  // namespace

FaultyDisk::FaultyDisk(std::size_t call, Mishap mishap) : call_(call), mishap_(mishap) {
    mounted = this;
}

FaultyDisk::~FaultyDisk() {
    mounted = nullptr;
}

bool FaultyDisk::strikes(const char* name) {
    calls_.emplace_back(name);
    return mishap_ == Mishap::all_fail ? calls_.size() > call_ : calls_.size() - 1 == call_;
}

void FaultyDisk::fail() const {
    if (mishap_ == Mishap::killed) std::raise(SIGKILL);
    errno = ENOSPC;
}

extern "C" {

std::FILE* __real_fopen(const char* path, const char* mode);
std::size_t __real_fwrite(const void* data, std::size_t size, std::size_t count, std::FILE* file);
int __real_fflush(std::FILE* file);
int __real_fsync(int descriptor);
int __real_fclose(std::FILE* file);
int __real_link(const char* from, const char* to);
int __real_rename(const char* from, const char* to);
int __real_flock(int descriptor, int operation);

std::FILE* __wrap_fopen(const char* path, const char* mode) {
    return pass_on(
        "fopen", [&] { return __real_fopen(path, mode); }, []() -> std::FILE* { return nullptr; });
}

std::size_t __wrap_fwrite(const void* data, std::size_t size, std::size_t count, std::FILE* file) {
    return pass_on(
        "fwrite", [&] { return __real_fwrite(data, size, count, file); },
        [&] { return __real_fwrite(data, size, count / 2, file); });
}

int __wrap_fflush(std::FILE* file) {
    return pass_on(
        "fflush", [&] { return __real_fflush(file); }, refused);
}

int __wrap_fsync(int descriptor) {
    return pass_on(
        "fsync", [&] { return __real_fsync(descriptor); }, refused);
}

int __wrap_fclose(std::FILE* file) {
    const int result = __real_fclose(file);
    return pass_on(
        "fclose", [&] { return result; }, refused);
}

int __wrap_link(const char* from, const char* to) {
    return pass_on(
        "link", [&] { return __real_link(from, to); }, refused);
}

int __wrap_rename(const char* from, const char* to) {
    return pass_on(
        "rename", [&] { return __real_rename(from, to); }, refused);
}

int __wrap_flock(int descriptor, int operation) {
    return pass_on(
        "flock", [&] { return __real_flock(descriptor, operation); }, refused);
}

}  // extern "C"

}  // namespace gamenight::test
