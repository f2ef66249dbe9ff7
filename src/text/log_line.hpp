#pragma once

#include <optional>
#include <string>

#include "core/ids.hpp"

namespace gamenight::text {

struct LogLine {
    std::string text;
    std::optional<Seat> headline_of{};  // set when a player chose this; other lines tell what came of it
    bool is_heading = false;            // it stands over those even if no player chose it
};

}  // namespace gamenight::text
