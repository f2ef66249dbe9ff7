// The tables and packs that the window's benchmark plays with.
#pragma once

#include "play/content_library.hpp"
#include "play/session.hpp"

namespace gamenight::kilta::screens {

/// Four players, each with a hand of this size and a stall of five stacks, all of built-in cards.
play::Session game_with_hands_of(std::size_t size, const play::ContentLibrary& library, std::uint64_t seed,
                                 const text::Words& words);

/// A hundred, each with a set of ten cards.
std::vector<Json> packs_of_sets();

}  // namespace gamenight::kilta::screens
