// A set as a design of the user's. Whatever makes one throws std::system_error.
#pragma once

#include "storage/designs.hpp"

namespace gamenight::kilta::screens {

inline constexpr std::string_view design_list = "sets";

/// With its own cards and pictures, all in blocks.
storage::Design copy_set(const play::ContentLibrary& library, const std::filesystem::path& folder,
                         const std::string& original, const std::string& name);
/// Six plain cards, with the usual values and numbers.
storage::Design new_set(const play::ContentLibrary& library, const std::filesystem::path& folder,
                        const std::string& name, const std::string& card_name);
/// With an id that the design does not have yet.
Json new_card(const storage::Design& design, const std::string& name, int value);

}  // namespace gamenight::kilta::screens
