#include <fcntl.h>
#include <io.h>
#include <windows.h>

// These need windows.h first.
#include <psapi.h>
#include <shellapi.h>

#include <cstdio>
#include <memory>
#include <span>

#include "platform/native.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace gamenight::platform {

namespace {

/// The program has no console of its own, so that a double click opens none. What is redirected stays so.
void join_parents_console() {
    const bool has_output = _fileno(stdout) >= 0 && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool has_errors = _fileno(stderr) >= 0 && GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (has_console) SetConsoleOutputCP(CP_UTF8);
    // Printing to no stream at all would be an error.
    if (!has_output) std::freopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors) std::freopen(has_console ? "CONOUT$" : "NUL", "w", stderr);
    // A report has the same bytes on every system.
    if (has_output) _setmode(_fileno(stdout), _O_BINARY);
}

}  // namespace

std::filesystem::path native::path_in_variable(const char* name) {
    const wchar_t* value = _wgetenv(from_utf8(name).c_str());
    return value != nullptr ? value : L"";
}

std::filesystem::path native::own_program() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
    return name;
}

std::filesystem::path native::data_folder() {
    return path_in_variable("APPDATA");
}

Language native::desktop_language() {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_FINNISH ? Language::finnish : Language::english;
}

int native::process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool is_absolute(std::string_view path) {
    return path.starts_with('/') || (path.size() > 1 && path[1] == ':');
}

std::filesystem::path home_folder() {
    return native::path_in_variable("USERPROFILE");
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1U) != 0) roots.emplace_back(std::string{letter, ':', '/'});
    }
    return roots;
}

std::vector<std::string> start_program(int /*count*/, char** /*arguments*/) {
    join_parents_console();
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree);
    std::vector<std::string> arguments;
    for (const wchar_t* each : std::span(wide.get(), static_cast<std::size_t>(count))) {
        const std::u8string text = std::filesystem::path(each).u8string();
        arguments.emplace_back(text.begin(), text.end());
    }
    return arguments;
}

std::size_t peak_memory_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

native::Pipe native::start_own_copy(const std::string& arguments) {
    // The shell takes the outer quotes off.
    const std::wstring command =
        L"\"\"" + native::own_program().native() + L"\" " + from_utf8(arguments).native() + L'"';
    return {_wpopen(command.c_str(), L"r"), _pclose};
}

}  // namespace gamenight::platform
