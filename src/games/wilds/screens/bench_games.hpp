// The tables and packs that the window's benchmark plays with.
#pragma once

#include "play/content_library.hpp"
#include "play/session.hpp"

namespace gamenight::wilds::screens {

/// A hundred with a class of ten skills of its own, and one with the largest giant and a box of large hands.
std::vector<Json> packs_of_classes_and_a_colossus();

/// Four climbers on that giant, with that box.
play::Session climb_of_colossus(const play::ContentLibrary& library, std::uint64_t seed, const text::Words& words);

}  // namespace gamenight::wilds::screens
