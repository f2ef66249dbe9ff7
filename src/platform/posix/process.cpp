#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <CoreFoundation/CoreFoundation.h>
#include <mach-o/dyld.h>
#endif

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "platform/native.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace gamenight::platform {

std::filesystem::path native::path_in_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path native::own_program() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, PATH_MAX> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data(), unknown);
#else
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
}

std::filesystem::path native::data_folder() {
    const std::filesystem::path chosen = path_in_variable("XDG_DATA_HOME");
    // The specification has an empty or a relative value ignored.
    return chosen.is_absolute() ? chosen : home_folder() / ".local" / "share";
}

Language native::desktop_language() {
#ifdef __APPLE__
    const std::unique_ptr<const __CFArray, decltype(&CFRelease)> wanted(CFLocaleCopyPreferredLanguages(), CFRelease);
    if (CFArrayGetCount(wanted.get()) > 0 &&
        CFStringHasPrefix(static_cast<CFStringRef>(CFArrayGetValueAtIndex(wanted.get(), 0)), CFSTR("fi-")))
        return Language::finnish;
#endif
    return Language::english;
}

int native::process_id() {
    return getpid();
}

bool is_absolute(std::string_view path) {
    return path.starts_with('/');
}

std::filesystem::path home_folder() {
    return native::path_in_variable("HOME");
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::vector<std::string> start_program(int count, char** arguments) {
    return {arguments, arguments + count};
}

std::size_t peak_memory_bytes() {
#ifdef __APPLE__
    constexpr std::size_t unit = 1;
#else
    constexpr std::size_t unit = 1024;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * unit;
}

native::Pipe native::start_own_copy(const std::string& arguments) {
    std::string command = "exec '";
    for (const char letter : to_utf8(native::own_program()))
        command += letter == '\'' ? R"('\'')" : std::string(1, letter);
    command += "' " + arguments;
    return {popen(command.c_str(), "r"), pclose};
}

}  // namespace gamenight::platform
