#include "platform/system.hpp"

#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include <random>
#include <sstream>
#include <string_view>

#include "core/random.hpp"
#include "platform/native.hpp"

namespace gamenight::platform {

namespace {

double seconds_on(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

}  // namespace

Language system_language() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value == nullptr || *value == '\0') continue;
        // LANGUAGE may list several, the most wanted first.
        std::istringstream locales(value);
        for (std::string locale; std::getline(locales, locale, ':');) {
            const std::string language = locale.substr(0, locale.find_first_of("_.@"));
            if (language == "fi") return Language::finnish;
            if (language == "en") break;
        }
        return Language::english;
    }
    return native::desktop_language();
}

std::uint64_t fresh_seed() {
    std::random_device device;
    return Random(device(), device()).next_seed();
}

std::string unguessable(std::string_view letters, std::size_t length) {
    std::random_device device;
    std::uniform_int_distribution<std::size_t> place(0, letters.size() - 1);
    std::string word(length, ' ');
    for (char& letter : word) letter = letters[place(device)];
    return word;
}

bool is_standard_error_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

double thread_seconds() {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double process_seconds() {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

void run_own_copy(const std::string& arguments, const std::function<void()>& on_line) {
    const native::Pipe output = native::start_own_copy(arguments);
    for (int letter = 0; output && letter != EOF;) {
        letter = std::fgetc(output.get());
        if (letter == '\n') on_line();
    }
}

}  // namespace gamenight::platform
