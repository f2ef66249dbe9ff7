// What the system tells of the user and of this process.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/localised.hpp"

namespace gamenight::platform {

/// The program's arguments in UTF-8, its own name first. On Windows this also joins the console that it was started
/// from.
std::vector<std::string> start_program(int count, char** arguments);

/// The language that the locale variables ask for, or without them the desktop's.
Language system_language();

/// A seed that differs every time.
std::uint64_t fresh_seed();
/// So many of these letters, straight from the system's source of randomness.
std::string unguessable(std::string_view letters, std::size_t length);

bool is_standard_error_a_terminal();

/// The CPU time that this thread has used, which other work on the machine does not inflate.
double thread_seconds();

/// The same for all of the process's threads together.
double process_seconds();

std::size_t peak_memory_bytes();

/// Runs this program again with these plain words as its arguments, and tells of each line that it prints, at once.
void run_own_copy(const std::string& arguments, const std::function<void()>& on_line);

}  // namespace gamenight::platform
