// Reading the files that people and the program have written. Whatever reads throws InputError.
#pragma once

#include <filesystem>

#include "json/json.hpp"
#include "platform/file_system.hpp"

namespace gamenight {

std::string read_file(const std::filesystem::path& path, platform::FileSystem& disk = platform::real_file_system());

/// Reads a file, or standard input for `-`.
Json read_json_file(const std::filesystem::path& path);

/// The `.json` files in a folder, by name. None if there is no such folder.
std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder);

}  // namespace gamenight
