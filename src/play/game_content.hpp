#pragma once

#include <memory>

#include "json/json.hpp"

namespace gamenight::play {

class GameModule;

/// One game's cards and rules, and the merged pack that they were read from, which saves carry. The game's own code
/// opens it with `content_of`.
struct GameContent {
    virtual ~GameContent() = default;

    const GameModule* game = nullptr;
    Json definitions;
    std::string variant;  // the id of the box whose rules these are; empty for the usual ones
};

using SharedContent = std::shared_ptr<const GameContent>;

}  // namespace gamenight::play
