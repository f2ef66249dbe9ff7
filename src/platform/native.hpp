// What posix/ and windows/ each supply to the rest of this layer. Each also defines those of its other headers'
// functions that have nothing in common between systems.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

#include "core/localised.hpp"

namespace gamenight::platform::native {

/// Empty if it is not set.
std::filesystem::path path_in_variable(const char* name);

std::filesystem::path own_program();

/// Where this user's programs keep their files. It is not absolute if it is unknown.
std::filesystem::path data_folder();

/// The desktop's, for when no locale variable is set.
Language desktop_language();

int process_id();

using Pipe = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
/// Gives its output, or null if it cannot be started.
Pipe start_own_copy(const std::string& arguments);

}  // namespace gamenight::platform::native
