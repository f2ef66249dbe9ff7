#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "json/json.hpp"

namespace gamenight::play {

/// A pack as it was written. Its art is looked for beside `file`.
struct Pack {
    std::filesystem::path file;
    Json document;
};

using SharedPack = std::shared_ptr<const Pack>;
using Packs = std::vector<SharedPack>;

/// What the editor calls each pack that it writes, in a folder named after what the pack defines.
inline constexpr std::string_view design_file = "design.json";

}  // namespace gamenight::play
