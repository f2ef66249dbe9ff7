// New games as a command line or a program asks for them: by the ids in the packs.
#pragma once

#include <string>
#include <vector>

#include "session/session.hpp"

namespace gamenight::session {

struct KiltaRequest {
    std::size_t players = kilta::min_players;
    std::vector<std::string> sets{};  // random if none
};

struct WildsRequest {
    std::string giant;
    std::vector<std::string> climbers{};  // each `character:class`; random if none
    std::string difficulty = "normal";
    std::size_t random_climbers = 1;
};

// These throw InputError. What is left to chance comes from `seed`.
kilta::Setup setup_for(const kilta::Content& content, const KiltaRequest& request, std::uint64_t seed,
                       const text::Words& words);
wilds::Setup setup_for(const wilds::Content& content, const WildsRequest& request, std::uint64_t seed,
                       const text::Words& words);

template <Game G>
Session<G> start(const SharedContent<G>& box, const typename G::Setup& setup, std::uint64_t seed,
                 std::vector<SeatConfig> sitters = {}) {
    return {box, new_game(box->content, setup, seed), std::move(sitters)};
}

/// A seed that differs every time.
std::uint64_t fresh_seed();

}  // namespace gamenight::session
