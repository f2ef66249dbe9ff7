#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "json/json.hpp"

namespace gamenight::play {

/// When a file was written, and its size.
using FileVersion = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

FileVersion version_of(const std::filesystem::path& file);

/// A pack as it was written. Its art is looked for beside `file`.
struct Pack {
    std::filesystem::path file;
    Json document;
    FileVersion version{};  // that it was read from, if any
};

using SharedPack = std::shared_ptr<const Pack>;
using Packs = std::vector<SharedPack>;

/// Throws InputError unless the file is JSON. A library judges the rest.
SharedPack read_pack(const std::filesystem::path& file);

/// What the editor calls each pack that it writes, in a folder named after what the pack defines.
inline constexpr std::string_view design_file = "design.json";

}  // namespace gamenight::play
