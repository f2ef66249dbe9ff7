#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/json.hpp"

namespace gamenight::formats {

/// Throws InputError.
std::string read_file(const std::filesystem::path& path);

/// Reads a file, or standard input for `-`. Throws InputError.
Json read_json_file(const std::filesystem::path& path);

/// The `.json` files in a folder, by name. None if there is no such folder.
std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder);
std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

/// Replaces a file whole or not at all, and waits until it is on the disk. What it held is kept as `spare`, if that is
/// given. Throws std::system_error.
void write_file(const std::filesystem::path& path, std::string_view contents, const std::filesystem::path& spare = {});

/// Removes what `write_file` left behind when its program was killed. Nobody may be writing in the folder.
void remove_unfinished_writes(const std::filesystem::path& folder);

}  // namespace gamenight::formats
