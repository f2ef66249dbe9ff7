#pragma once

#include "games/pig/module.hpp"
#include "play/content_library.hpp"

namespace gamenight::test {

/// Pig alone, so that whatever works with it owes nothing to the other games.
inline const play::ContentLibrary& pig_library() {
    static const play::ContentLibrary only_pig({&pig::game_module()});
    return only_pig;
}

}  // namespace gamenight::test
