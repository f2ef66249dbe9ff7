// Writing a file so that no mishap leaves half of it, and listing a folder.
#pragma once

#include <functional>
#include <vector>

#include "platform/file_system.hpp"

namespace gamenight::platform {

/// Replaces a file whole or not at all, and waits until it is on the disk. What it held is kept as `spare`, if that is
/// given. Throws std::system_error.
void write_file(const std::filesystem::path& path, std::string_view contents, const std::filesystem::path& spare = {},
                FileSystem& disk = real_file_system());

/// Removes what `write_file` left behind when its program was killed. Nobody may be writing in the folder.
void remove_unfinished_writes(const std::filesystem::path& folder);

/// As exactly as the system knows it. The earliest time if there is no such file.
std::filesystem::file_time_type written_at(const std::filesystem::path& file);

/// By name, without the hidden ones, which editors and other systems leave behind. None if there is no such folder.
std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder,
                                              const std::function<bool(const std::filesystem::path&)>& is_wanted);

std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

}  // namespace gamenight::platform
