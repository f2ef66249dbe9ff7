#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "json/pack_art.hpp"
#include "text/words.hpp"

namespace gamenight::shell {

/// Why this file cannot be shown as a picture, if it cannot.
std::optional<std::string> picture_refusal(const std::filesystem::path& file, const text::Words& words);

/// Those of the packs' pictures that can be drawn. The others get their stand-ins.
class UsablePictures {
public:
    /// Returns why any are refused that were not before. A refused file is tried again when it changes.
    std::vector<std::string> follow(const Pictures& named, const text::Words& words);
    const Pictures& all() const { return usable_; }

private:
    Pictures usable_;
    std::map<std::filesystem::path, std::filesystem::file_time_type> refused_;
};

}  // namespace gamenight::shell
